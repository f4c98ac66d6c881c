//! What the player opens: the menu, the chat, the house rules, and a game's own questions.

use art::Icon;
use games::{Rules, View};
use maud::{Markup, html};
use presentation::doudizhu::Sort;
use presentation::{
    Leaving, PHRASES, chat_line, chat_text, rule_value, rules_summary, say, seat_choice,
};
use room::{Chat, Intent};

use super::door::languages;
use super::parts::{icon, titled};
use super::scene::Scene;
use super::{doudizhu, result, zhajinhua};
use crate::command::{Command, Panel};
use crate::memory::Switches;
use crate::table::Table;

pub(super) fn panel(scene: &Scene, table: &Table) -> Markup {
    let Some(panel) = scene.panel else {
        return html! {};
    };
    let (view, rules) = (&table.view, &table.view.setup.rules);
    let close = scene.plain_button("close", "blue", Command::Close);
    let (id, title, body) = match (panel, &view.game) {
        (Panel::Standings, _) => return result::standings(scene, table, Some(close)),
        (Panel::Menu, _) => ("menu-board", say!(scene, "menu"), menu(scene, table)),
        (Panel::Chat, _) => ("chat-board", say!(scene, "chat"), chat(scene, table)),
        (Panel::HouseRules, _) => (
            "house-board",
            rules_summary(scene, rules),
            house_rules(scene, rules),
        ),
        (Panel::ConfirmLeave, _) => {
            let words = html! {
                @if let Some(leaving) = Leaving::of(view) { p { (say!(scene, leaving.warning_key())) } }
                (scene.button("really-leave", "red", say!(scene, "leave"), Command::Leave))
            };
            ("leave-board", say!(scene, "leave-title"), words)
        }
        (Panel::LastTrick, Some(View::Doudizhu(game))) => (
            "trick-board",
            say!(scene, "last-trick"),
            doudizhu::last_trick(scene, table, game),
        ),
        (Panel::Readings, Some(View::Doudizhu(game))) => (
            "readings",
            say!(scene, "readings"),
            doudizhu::readings(scene, table, game),
        ),
        (Panel::Stakes, Some(View::Zhajinhua(game))) => (
            "stakes",
            say!(scene, "zjh-which-stake"),
            zhajinhua::stakes(scene, game),
        ),
        (Panel::Rivals, Some(View::Zhajinhua(game))) => (
            "rivals",
            say!(scene, "zjh-comparing"),
            zhajinhua::rivals(scene, table, game),
        ),
        _ => return html! {},
    };
    titled(id, "panel", title, body, close)
}

fn menu(scene: &Scene, table: &Table) -> Markup {
    let (view, switches) = (&table.view, scene.memory.switches);
    let may_ask = view.stage.is_in_match() && view.me.is_some() && view.vote.is_none();
    let ask = |intent| may_ask.then_some(Command::Ask(intent));
    let open = |panel| Some(Command::Open(panel));
    let entry = |id: &str, sign, command| {
        scene.button(id, "", html! { (icon(sign)) (say!(scene, id)) }, command)
    };
    // Its id says what it turns to, so that a late tap does not turn it back.
    let switch = |key: &str, is_on: bool, flipped: Switches| {
        let label = html! { @if is_on { (icon(Icon::Check)) } (say!(scene, key)) };
        let (id, class) = if is_on { ("off", "chosen") } else { ("on", "") };
        scene.button(format!("{key}-{id}"), class, label, Command::Set(flipped))
    };
    let (place_key, place_intent) = seat_choice(view);
    let Switches {
        mute,
        sort,
        hide_counter,
        tile_indices,
    } = switches;
    html! {
        .grid {
            (entry("standings", Icon::Sort, open(Panel::Standings).filter(|_| !view.standings.is_empty())))
            (entry("table-rules", Icon::Book, open(Panel::HouseRules)))
            (entry("pause", Icon::Pause, ask(Intent::Pause(true))))
            (entry(place_key, Icon::Raise, Some(Command::Ask(place_intent))))
            (entry("dissolve", Icon::Close, ask(Intent::Dissolve)))
            (entry("leave", Icon::Back, Leaving::of(view).and(open(Panel::ConfirmLeave)).or(Some(Command::Leave))))
            (switch("settings-volume", !mute, Switches { mute: !mute, ..switches }))
            @match view.setup.rules {
                Rules::Doudizhu(rules) => {
                    @let other = if sort == Sort::Rank { Sort::Groups } else { Sort::Rank };
                    (switch("sort-by-groups", sort == Sort::Groups, Switches { sort: other, ..switches }))
                    @if rules.counter { (switch("counter", !hide_counter, Switches { hide_counter: !hide_counter, ..switches })) }
                    (entry("last-trick", Icon::History, open(Panel::LastTrick).filter(|_| doudizhu::has_finished_trick(table))))
                }
                Rules::Mahjong(_) => (switch("mj-indices", tile_indices, Switches { tile_indices: !tile_indices, ..switches })),
                Rules::Zhajinhua(_) => {}
            }
        }
        (languages(scene))
    }
}

fn chat(scene: &Scene, table: &Table) -> Markup {
    html! {
        .line {
            input #chat-field name="chat" placeholder=(say!(scene, "chat-prompt")) data-enter="chat-send" autocomplete="off" enterkeyhint="send";
            (scene.plain_button("chat-send", "gold", Command::SayTyped))
        }
        .grid.small {
            @for number in 0..PHRASES {
                @let phrase = Chat::Phrase(number);
                (scene.button(format!("phrase-{number}"), "", chat_text(scene, &phrase), Command::Ask(Intent::Say(phrase))))
            }
        }
        #said {
            @for line in table.chat.iter().rev() { p { (chat_line(scene, line.seat, &line.name, &line.chat)) } }
            @if table.chat.is_empty() { p.muted { (say!(scene, "chat-empty")) } }
        }
    }
}

fn house_rules(scene: &Scene, rules: &Rules) -> Markup {
    html! {
        @for rule in rules.house_rules() {
            @let now = rules.value(rule.name).unwrap_or_default();
            .well {
                .grow {
                    b { (say!(scene, format!("rule-{}", rule.name))) }
                    small.muted { (say!(scene, format!("rule-{}-why", rule.name))) }
                }
                span.tag.gold[rule.values.first() != Some(&now.as_str())] { (rule_value(scene, rule.name, &now)) }
            }
        }
    }
}
