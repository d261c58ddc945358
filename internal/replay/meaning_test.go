package main

import (
	"fmt"
	"reflect"
	"strings"
	"sync"
	"testing"

	declared "github.com/inkwick/inkwick/internal/engine/table"
	"github.com/inkwick/inkwick/item"
)

// meanings says what each tag of the recordings asks of a game: the type of the event, and the fields that
// the tag fixes. The recordings have only the tag, so without this a rule could send the wrong event for it.
//
// It is written apart from the library's own table of events, and must never be made from that. A key is an
// id, or a family with "/*" for its ids that have no line of their own. Any id that is not here is a bare notice.
const meanings = `
damage                     Damage
blind                      Afflict   Status=blind
confuse                    Afflict   Status=confused
stun                       Afflict   Status=stunned
glib                       Afflict   Status=glib
sleep                      Afflict   Status=asleep
paralyse                   Afflict   Status=paralyzed
teleport                   Teleport  To=random-square
exercise                   Exercise  By=1
abuse                      Exercise  By=-1
literate                   Conduct
call                       OfferName
usage-fee                  Bill
item.ruined                Lose
item.used-up               Lose
item.changed               Change

ask/*                      Confirm   Yes=true
ask/part                   PickOne
ask/ward                   PickOne
ask/destroy                PickItems
ask/identify               PickItems
ask/charge                 PickItems
ask/destination            PickPoint
ask/cloud                  PickPoint
ask/fire-center            PickPoint
ask/target                 PickPoint
ask/level                  PickLevel
ask/class                  Text
ask/species                Text
ask/write                  Text
ask/paper                  PickItems
query/*                    Fits      OK=true
query/find                 Find
query/species              Species
query/class                Species
query/own-species          Species
query/random-species       Species

book.sneeze                Noise     RangeSquared=26
book.novel                 Special
book.dead                  Special
book.glows/*               Change    Aspect=charges
book.backfire/taint        Change    Aspect=beatitude
book.aggravate             Noise     RangeSquared=2147483647
book.take-gold/*           Adjust    Stat=gold
book.corrode-gloves        Handle    Op=corrode-gloves
book.weaken                Adjust    Stat=str
book.energise              Energy
book.crumbles              Lose
book.torn                  Lose
book.shudders              Lose
book.slams                 Change    Aspect=knowledge
book.practice              Adjust    Stat=practice
book.hollow/daggers        Grant     Class=weapon
book.hollow/wand           Grant     Class=wand
book.hollow/book           Grant     Class=book
book.ungreased             Change    Aspect=wear
book.billed                Bill      Use=used-up
book.polymorphed           Conduct
book.monster-studies       Afflict   Status=helpless

scroll.unbind              Cure      Status=paimon
scroll.custom              Special
scroll.mail/*              Special
scroll.unchain             Cure      Status=punished
scroll.enlighten           Reveal    What=attributes Garbled=false
scroll.energy/*            Energy
scroll.forget-map          Forget    What=map Percent=100
scroll.forget-map/partial  Forget    What=map Percent=86
scroll.forget-levels       Forget    What=levels
scroll.forget-kinds        Forget    What=discoveries
scroll.forget-skills       Forget    What=skills
scroll.punish              Afflict   Status=punished Turns=0
scroll.punish/heavier      Adjust    Stat=ball-weight
scroll.punish/slips        Handle    Op=drop-ball
scroll.unconfuse           Cure      Status=confused
scroll.touch               Adjust    Stat=touch
scroll.null-magic          Afflict   Status=null-magic
scroll.null-magic/ends     Cure      Status=null-magic
scroll.resist              Afflict   Status=resistant
scroll.hallow              Handle    Op=hallow
scroll.conjure             Grant     Class=
scroll.blanked/*           Change    Aspect=kind
scroll.billed              Bill      Use=used-up
scroll.ungreased           Change    Aspect=wear
scroll.dust                Lose

scroll.light               Terrain   Change=brighten
scroll.light/dark          Terrain   Change=darken
scroll.radiance/*          Change    Aspect=beatitude
scroll.teleport-to         Teleport  To=chosen-square
scroll.level-teleport      Teleport  To=random-level
scroll.level-teleport/chosen Teleport To=chosen-level
scroll.barred(monster)     Afflict   Status=knows-barred
scroll.recall/*            Special
scroll.create              Summon    Turns=0
scroll.summon              Summon    Count=1 Bare=true
scroll.pacify              Sway      Mood=peaceful
scroll.tame                Sway      Mood=tame
scroll.tamer               Sway      Mood=tame
scroll.appease             Sway      Mood=appeased
scroll.anger               Sway      Mood=hostile
scroll.rouse               Sway      Mood=awake
scroll.rouse-casters       Special
scroll.scare               Afflict   Status=fleeing
scroll.cheat               Adjust    Stat=luck
scroll.drop                Terrain   Change=drop-boulder
scroll.drop/rocks          Terrain   Change=drop-rocks
scroll.genocide            Genocide
scroll.alignment           Adjust    Stat=record
scroll.revert              Cure      Status=polymorphed
scroll.doomed              Afflict   Status=doomed Turns=0
scroll.dies                Die
scroll.reveal/gold         Reveal    What=gold Garbled=false
scroll.reveal/golden       Reveal    What=golden Garbled=false
scroll.reveal/food         Reveal    What=food Garbled=false
scroll.reveal/potions      Reveal    What=potions Garbled=false
scroll.reveal/magic        Reveal    What=magic Garbled=false
scroll.reveal/traps        Reveal    What=traps Garbled=false
scroll.reveal/traps/disguised Reveal What=traps Garbled=true
scroll.food-sense          Afflict   Status=food-sense Turns=0
scroll.mark-magic/*        Handle    Op=mark-magic
scroll.map                 Reveal    What=map Garbled=false
scroll.map/partial         Reveal    What=map Garbled=true
scroll.secret-doors        Terrain   Change=show-doors
scroll.cloud               Cloud
scroll.blast               Explode
scroll.flood/*             Terrain   Change=flood
scroll.dry                 Terrain   Change=drain
scroll.altar/*             Terrain   Change=raise-altar
scroll.ward/*              Terrain   Change=draw-ward
scroll.wards-erased        Terrain   Change=erase-wards
scroll.wards-scrambled     Terrain   Change=scramble-wards
scroll.law/*               Special

gear.enchanted             Change    Aspect=enchantment
gear.shudders              Change    Aspect=enchantment
gear.evaporates            Lose
gear.crumbles              Lose
gear.wears-away            Lose
gear.explodes              Lose
gear.erodes                Change    Aspect=wear
gear.repaired              Change    Aspect=wear
gear.proof/*               Change    Aspect=wear
gear.transforms            Handle    Op=upgrade
gear.transforms/down       Handle    Op=downgrade
gear.identified            Change    Aspect=knowledge
gear.drained               Change    Aspect=charges
gear.goes-out              Change    Aspect=flame
gear.glow/*                Change    Aspect=charges

fire.unslime               Cure      Status=slimed
fire.terrain               Terrain   Change=scorch
fire.caught                Sway      Mood=awake
fire.slow                  Afflict   Status=slowed
fire.heal                  Heal
fire.anger                 Sway      Mood=hostile
fire.noise                 Noise
fire.dries                 Change    Aspect=wear
fire.scorches              Change    Aspect=wear
fire.proof                 Change    Aspect=knowledge
fire.destroys/*            Lose
fire.vapour                Handle    Op=breathe

lamp.on                    Change    Aspect=flame
lamp.off                   Change    Aspect=flame
lamp.burnt-out/*           Change    Aspect=flame
lamp.snuffed               Change    Aspect=flame
lamp.catches/*             Change    Aspect=flame
lamp.breaks                Lose
lamp.banished              Lose
lamp.must-buy              Bill      Use=used-up
lamp.explodes/*            Explode   Type=fire
lamp.filled/*              Change    Aspect=charges
lamp.shrinks               Change    Aspect=flame
lamp.upgraded              Change    Aspect=kind
lamp.uncursed              Change    Aspect=beatitude
lamp.wield                 Handle    Op=wield
lamp.djinni/wish           Summon    Count=1 Species=djinni Mood=generous
lamp.djinni/tame           Summon    Count=1 Species=djinni Mood=tame
lamp.djinni/peaceful       Summon    Count=1 Species=djinni Mood=peaceful
lamp.djinni/vanishes       Summon    Count=1 Species=djinni Mood=departed
lamp.djinni/*              Summon    Count=1 Species=djinni Mood=hostile

spell.energy               Energy
spell.hunger               Adjust    Stat=nutrition
spell.custom               Special
spell.advance              Advance
ask/direction              PickDirection
ask/burst                  PickPoint
ask/jump                   PickPoint
spell.beam                 Zap
spell.ray                  Zap
spell.chain                Zap
spell.path                 Trail
spell.bounce               Trail
spell.door/broken          Terrain   Change=break-door
spell.door/unlocked        Terrain   Change=unlock-door
spell.door/locked          Terrain   Change=lock-door
spell.dig                  Terrain   Change=dig
spell.dig/hole             Terrain   Change=dig-hole
spell.pile                 Belongings
spell.pack                 Belongings
spell.explode/ray          Explode   Origin=ray
spell.explode/self         Explode   Origin=self
spell.explode/burst        Explode   Origin=burst
spell.kills                Kill      NoCorpse=false
spell.kills/shock          Kill      NoCorpse=true
spell.kills/hero           Die
spell.drain                Affect    Effect=lose-level
spell.polymorph            Affect    Effect=polymorph
spell.push                 Affect    Effect=push
spell.restore              Affect    Effect=restore
spell.protect              Protect
spell.familiar             Summon    Count=1 Mood=tame Turns=0
spell.jump                 Teleport  To=chosen-square
heal                       Heal
status                     Afflict   Replace=false
status/hasted              Afflict   Status=hasted
status/levitating          Afflict   Status=levitating
status/invisible           Afflict   Status=invisible
status/detecting           Afflict   Status=detecting
status/slowed              Afflict   Status=slowed Turns=0
status/cancelled           Afflict   Status=cancelled Turns=0
cure                       Cure
cure/blind                 Cure      Status=blind
cure/deaf                  Cure      Status=deaf
cure/sick                  Cure      Status=sick
cure/slimed                Cure      Status=slimed
cure/vomiting              Cure      Status=vomiting
cure/stoned                Cure      Status=stoned
cure/fast                  Cure      Status=fast
scroll.reveal/monsters     Reveal    What=monsters Garbled=false
scroll.reveal/objects      Reveal    What=objects Garbled=false
scroll.reveal/hidden       Reveal    What=hidden Radius=8
scroll.reveal/vicinity     Reveal    What=vicinity Garbled=false
fire.terrain/cold          Terrain   Change=freeze
fire.caught/cold           Sway      Mood=awake
fire.slow/cold             Afflict   Status=slowed

effect.path                Trail
effect.damage              Damage
effect.heal                Heal
effect.afflict             Afflict   Replace=false
effect.cure                Cure      Turns=0
effect.ease                Cure
effect.adjust              Adjust
effect.push/*              Teleport  To=chosen-square
effect.teleport            Teleport  To=random-square
effect.teleport/near       Teleport  To=chosen-square
effect.teleport/chosen     Teleport  To=chosen-square
effect.teleport/level      Teleport  To=random-level
effect.teleport/swap       Teleport  To=swap
effect.terrain             Terrain   Radius=0
effect.summon              Summon
effect.special             Special
effect.reveal              Reveal    What=monsters

marker.slips               Handle    Op=drop
marker.written             Gain
shop.fee                   Adjust    Stat=debt
`

var meaningsByKey = sync.OnceValue(func() map[string][]string {
	byKey := map[string][]string{}
	for line := range strings.Lines(meanings) {
		if words := strings.Fields(line); len(words) > 0 {
			byKey[words[0]] = words[1:]
		}
	}
	return byKey
})

func meaningOf(n *item.Notice) []string {
	keys := []string{string(n.ID), string(n.ID.Family()) + "/*"}
	if n.Who.Monster {
		keys = append(keys, string(n.ID)+"(monster)")
	}
	for _, key := range keys {
		if meaning := meaningsByKey()[key]; meaning != nil {
			return meaning
		}
	}
	return []string{"Notice"}
}

func checkMeaning(t *testing.T, e item.Event) {
	t.Helper()
	v, meaning := reflect.ValueOf(e).Elem(), meaningOf(e.Note())
	if v.Type().Name() != meaning[0] {
		t.Fatalf("%s arrives as a %T, but means %v", e.Note().ID, e, meaning)
	}
	for _, fixed := range meaning[1:] {
		if field, want, _ := strings.Cut(fixed, "="); fmt.Sprint(v.FieldByName(field)) != want {
			t.Fatalf("%s has %s=%v, but means %v", e.Note().ID, field, v.FieldByName(field), meaning)
		}
	}
}

// This reaches the ids that no recording has, such as those of the variants' scrolls.
func TestEveryDeclaredEventMeansWhatItsTagSays(t *testing.T) {
	for _, row := range declared.All() {
		var e item.Event = &item.Notice{ID: row.ID}
		if row.Event != nil {
			e = declared.Copy(row.Event)
		}
		e.Note().Who.Monster = true
		checkMeaning(t, e)
	}
}
