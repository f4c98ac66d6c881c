//! The table's menu, and the phone's own settings.

use art::Icon;
use games::Rules;
use maud::{Markup, html};
use presentation::doudizhu::Sort;
use presentation::{Leaving, say, seat_choice};
use room::Intent;

use super::door::languages;
use super::doudizhu::has_finished_trick;
use super::parts::icon;
use super::scene::Scene;
use crate::command::{Command, Panel};
use crate::memory::Switches;
use crate::table::Table;

pub(super) fn menu(scene: &Scene, table: &Table) -> Markup {
    let view = &table.view;
    let may_ask = view.stage.is_in_match() && view.me.is_some() && view.vote.is_none();
    let open = |panel| Some(Command::Open(panel));
    let entry = |id: &str, sign, command| {
        scene.button(id, "", html! { (icon(sign)) (say!(scene, id)) }, command)
    };
    let (place_key, place_intent) = seat_choice(view);
    html! {
        .grid {
            (entry("standings", Icon::Sort, open(Panel::Standings).filter(|_| !view.standings.is_empty())))
            (entry("table-rules", Icon::Book, open(Panel::HouseRules)))
            (entry("settings", Icon::Settings, open(Panel::Settings)))
            (entry("profile", Icon::Dice, open(Panel::Profile)))
            (entry("pause", Icon::Pause, may_ask.then_some(Command::Ask(Intent::Pause(true)))))
            (entry(place_key, Icon::Raise, Some(Command::Ask(place_intent))))
            (entry("dissolve", Icon::Close, open(Panel::ConfirmDissolve).filter(|_| may_ask)))
            (entry("leave", Icon::Back, Leaving::of(view).and(open(Panel::ConfirmLeave)).or(Some(Command::Leave))))
            @if let Rules::Doudizhu(_) = view.setup.rules {
                (entry("last-trick", Icon::History, open(Panel::LastTrick).filter(|_| has_finished_trick(table))))
            }
        }
        (languages(scene))
    }
}

pub(super) fn settings(scene: &Scene, rules: &Rules) -> Markup {
    let now = scene.memory.switches;
    let switch = |key, is_on, flipped| scene.switch(key, is_on, Command::Set(flipped));
    html! {
        .grid {
            (switch("settings-volume", !now.mute, Switches { mute: !now.mute, ..now }))
            (switch("settings-speech", !now.no_speech, Switches { no_speech: !now.no_speech, ..now }))
            (switch("settings-large-text", now.large_text, Switches { large_text: !now.large_text, ..now }))
            @match rules {
                Rules::Doudizhu(rules) => {
                    @let other = if now.sort == Sort::Rank { Sort::Groups } else { Sort::Rank };
                    (switch("page-auto-pass", now.auto_pass, Switches { auto_pass: !now.auto_pass, ..now }))
                    (switch("sort-by-groups", now.sort == Sort::Groups, Switches { sort: other, ..now }))
                    @if rules.counter { (switch("counter", !now.hide_counter, Switches { hide_counter: !now.hide_counter, ..now })) }
                }
                Rules::Mahjong(_) => (switch("mj-indices", now.tile_indices, Switches { tile_indices: !now.tile_indices, ..now })),
                Rules::Zhajinhua(_) => {}
            }
        }
    }
}
