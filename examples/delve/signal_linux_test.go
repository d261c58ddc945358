package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

// With this variable set, the test binary is the game.
const beTheGame = "DELVE_TEST_MAIN"

func TestMain(m *testing.M) {
	if os.Getenv(beTheGame) != "" {
		main()
		return
	}
	m.Run()
}

// A session is the program in a process of its own, on a pseudo-terminal.
type session struct {
	t             *testing.T
	cmd           *exec.Cmd
	keyboard, tty *os.File
	path          string
	modes         unix.Termios // the terminal's, before the game
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func startSession(t *testing.T, columns, rows uint16) session {
	t.Helper()
	fd, err := unix.Open("/dev/ptmx", unix.O_RDWR|unix.O_NOCTTY|unix.O_NONBLOCK|unix.O_CLOEXEC, 0)
	must(t, err)
	s := session{t: t, keyboard: os.NewFile(uintptr(fd), "keyboard"), path: filepath.Join(t.TempDir(), "game")}
	must(t, unix.IoctlSetPointerInt(fd, unix.TIOCSPTLCK, 0))
	must(t, unix.IoctlSetWinsize(fd, unix.TIOCSWINSZ, &unix.Winsize{Col: columns, Row: rows}))
	number, err := unix.IoctlGetUint32(fd, unix.TIOCGPTN)
	must(t, err)
	s.tty, err = os.OpenFile(fmt.Sprint("/dev/pts/", number), os.O_RDWR|unix.O_NOCTTY, 0)
	must(t, err)
	t.Cleanup(func() { _, _ = s.tty.Close(), s.keyboard.Close() })
	s.modes = s.presentModes()

	s.cmd = exec.CommandContext(t.Context(), os.Args[0], "-seed", "1", "-save", s.path)
	s.cmd.Env = append(os.Environ(), beTheGame+"=1", "TERM=xterm", "LC_ALL=C.UTF-8", "LINES=", "COLUMNS=")
	s.cmd.Stdin, s.cmd.Stdout, s.cmd.Stderr = s.tty, s.tty, s.tty
	s.cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	must(t, s.cmd.Start())
	return s
}

func (s session) presentModes() unix.Termios {
	modes, err := unix.IoctlGetTermios(int(s.tty.Fd()), unix.TCGETS)
	must(s.t, err)
	return *modes
}

// press types keys, and returns what the game writes until that has the text.
func (s session) press(keys, text string) (output []byte) {
	s.t.Helper()
	_, err := s.keyboard.WriteString(keys)
	must(s.t, err)
	must(s.t, s.keyboard.SetReadDeadline(time.Now().Add(time.Minute)))
	for buffer := make([]byte, 4096); !bytes.Contains(output, []byte(text)); {
		n, err := s.keyboard.Read(buffer)
		if output = append(output, buffer[:n]...); err != nil {
			s.t.Fatalf("waiting for %q: %v, after %q", text, err, output)
		}
	}
	return output
}

// startAiming lights the lamp, which takes a turn, and reads the scroll of fire.
func startAiming(t *testing.T) session {
	t.Helper()
	s := startSession(t, 80, 24)
	s.press("", "Turn")
	s.press("acre", "explosion?")
	return s
}

func (s session) expectTheGameIsSaved() {
	s.t.Helper()
	must(s.t, s.cmd.Wait())
	lang, _ := languageOf("en")
	g, err := load(lang, s.path)
	must(s.t, err)
	p := playerOf(s.t, g)
	p.expect(p.Turn == 1 && p.lamp().Lit && p.holding(isFire) != nil, "the lamp is lit and the scroll is unread")
}

func TestASignalSavesTheGameAndRestoresTheTerminal(t *testing.T) {
	const leaveAlternateScreen = "\x1b[?1049l"
	for _, signal := range []syscall.Signal{syscall.SIGHUP, syscall.SIGTERM, syscall.SIGINT} {
		t.Run(signal.String(), func(t *testing.T) {
			s := startAiming(t)
			if s.presentModes() == s.modes {
				t.Error("the game has not taken the terminal over")
			}
			must(t, s.cmd.Process.Signal(signal))
			if output := s.press("", "The game is saved"); !bytes.Contains(output, []byte(leaveAlternateScreen)) {
				t.Errorf("the game stays on the screen: %q", output)
			}
			if modes := s.presentModes(); modes != s.modes {
				t.Errorf("the terminal's modes are %+v, want %+v", modes, s.modes)
			}
			s.expectTheGameIsSaved()
		})
	}
}

func TestClosingTheTerminalSavesTheGame(t *testing.T) {
	s := startAiming(t)
	must(t, s.keyboard.Close())
	s.expectTheGameIsSaved()
}

func TestStartingInASmallTerminalSaysSo(t *testing.T) {
	s := startSession(t, 60, 20)
	s.press("", "small.")
	s.press("S", "The game is saved")
	must(t, s.cmd.Wait())
}
