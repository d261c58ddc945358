package main

import (
	"github.com/inkwick/inkwick/item/message"
	"github.com/inkwick/inkwick/item/notice"
)

// A narration is the tour's own text in one language.
type narration struct {
	title, yes, east            string
	goodBook, studied, again    string
	rat, afterSpell             string
	cursedBook, recovered       string
	jackal, scroll, jackalFlees string
	lamp, later, oil, end       string

	// lines gives words to events that the library leaves silent, and names the tour's own things.
	lines message.Lines
}

var narrations = map[*message.Catalogue]narration{
	message.English: {
		title:       "A wizard in the dungeon (%s, seed %d)",
		yes:         "Yes.",
		east:        "East.",
		rat:         "A rat watches from the east as you try out %s.",
		afterSpell:  "You move on with %d of your %d points of energy.",
		goodBook:    "In a forgotten library you take down %s.",
		studied:     "The study took %d turns. It was a spell of the %s school.",
		again:       "You are not done yet.",
		cursedBook:  "Emboldened, you reach for %s. Nothing warns you that it is cursed.",
		recovered:   "You lie low until you are yourself again.",
		jackal:      "A jackal trots up. You carry %s, %s and %s.",
		scroll:      "With no time to think, you unroll %s.",
		jackalFlees: "The jackal has had enough, and runs off.",
		lamp:        "The way on is dark, but you find %s.",
		later:       "You explore by its light for %d turns.",
		oil:         "Groping in the dark, you come upon %s and dip the lamp in it.",
		end:         "With light for %d more turns, you take the stairs down.",
		lines: message.Lines{
			notice.Damage:   "{@Who} lose{@does} {n} hit point{one?|s}.",
			notice.Teleport: "You are somewhere else.",
			notice.Paralyze: "You cannot move for {n} turn{one?|s}.",
			notice.Sleep:    "You sleep for {n} turn{one?|s}.",
			notice.Confuse:  "You are confused for {n} turn{one?|s}.",
			notice.Blind:    "You are blind for {n} turn{one?|s}.",
			notice.Call:     "",
		},
	},
	message.Chinese: {
		title:       "地牢里的巫师（%s，种子 %d）",
		yes:         "要。",
		east:        "东。",
		rat:         "一只老鼠在东边看着你试用%s。",
		afterSpell:  "你继续前行，能量还剩%d点，上限是%d点。",
		goodBook:    "在一间被人遗忘的书房里，你取下%s。",
		studied:     "这次研读用了%d回合，学到的是%s流派的法术。",
		again:       "你还不打算就此罢手。",
		cursedBook:  "你胆子大了起来，又伸手去拿%s，浑然不知它已被诅咒。",
		recovered:   "你躲了一阵，直到缓过劲来。",
		jackal:      "一只豺狼小跑过来。你身上带着%s、%s和%s。",
		scroll:      "来不及多想，你展开了%s。",
		jackalFlees: "豺狼吃够了苦头，逃走了。",
		lamp:        "前路一片漆黑，好在你找到了%s。",
		later:       "你借着灯光探索了%d回合。",
		oil:         "你在黑暗中摸到%s，把灯浸了进去。",
		end:         "灯还能再亮%d回合，你沿着楼梯向下走去。",
		lines: message.Lines{
			notice.Damage:   "{@who}失去了{n}点生命。",
			notice.Teleport: "你到了另一个地方。",
			notice.Paralyze: "你有{n}回合动弹不得。",
			notice.Sleep:    "你睡了{n}回合。",
			notice.Confuse:  "你陷入混乱，持续{n}回合。",
			notice.Blind:    "你双目失明，持续{n}回合。",
			notice.Call:     "",
			"noun/rat":      "老鼠",
			"noun/jackal":   "豺狼",
		},
	},
}
