//! Dou Dizhu on a phone.

use art::{Icon, Picture};
use doudizhu_rules::{Action, Laid, Phase, Record, View, Word};
use maud::{Markup, html};
use presentation::doudizhu::{
    Account, Effect, Pick, ShownCard, Sort, alarm_key, badges, counted_ranks, counter_label,
    counter_note, effect, finished_trick, held, in_rows, is_partner, last_word, names,
    open_hand_label, play_offered, played, reading_name, spared_figure, stake_figures, steps,
    turns_on_table, warns_of_bomb, words_offered,
};
use presentation::{name_at, say};
use rules::Seat;

use super::layout::{HandResult, Layout};
use super::parts::{self, figure, icon, picture};
use super::scene::Scene;
use super::seats::{Part, seat};
use crate::command::{Command, Panel};
use crate::table::Table;

/// Upright, a row of the hand has at most this many cards.
const A_ROW: usize = 11;

pub(super) fn layout(scene: &Scene, table: &Table, view: &View) -> Layout {
    let (record, front) = (view.record(), table.view.front());
    let is_asked = table.is_my_turn() && table.is_free_to_act();
    let felt = html! {
        (stake(scene, view))
        @if record.rules().counter && !scene.memory.switches.hide_counter { (counter(scene, view)) }
        .rivals.for-two[record.seats() == 2].for-four[record.seats() == 4] {
            @for at in table.others().rev() {
                .rival {
                    .holder {
                        (seat(scene, table, at, part(scene, view, at)))
                        b.pile.alarm[alarm_key(record, at).is_some()] #{ "pile-" (at.to_string()) }
                            aria-label=(say!(scene, "cards-left", count = record.count(at))) {
                            (picture(Picture::Back)) span { (record.count(at)) }
                        }
                    }
                    (marks(scene, record, at))
                    @if let Some(open) = view.hand_of(at).filter(|_| record.phase() != Phase::Over || table.is_result_aside()) {
                        .open { (fan(scene, &held(open, Sort::Rank, record.play_rules()))) }
                    }
                    (last_deed(scene, view, at))
                }
            }
        }
        .own-marks { @for badge in badges(scene, record, front) { span.tag.red { (badge) } } }
        @if record.phase() == Phase::ThrownIn { p.status { (say!(scene, "thrown-in")) } }
        @if table.is_free_to_act() && view.choices().contains(&Action::Say(Word::Open)) {
            @let open = Action::Say(Word::Open);
            (scene.button("open-hand", "red", open_hand_label(scene, record), Command::act(open)))
        }
        @if let Some(effect) = effect(record) { (flash(scene, effect, format!("{}-{}", table.view.deal_no, steps(record)))) }
    };
    Layout {
        felt,
        own_part: part(scene, view, front),
        bar: match record.phase() {
            _ if !is_asked => last_deed(scene, view, front),
            Phase::Playing => play_buttons(scene, table, view),
            _ => word_buttons(scene, view),
        },
        hand: hand(scene, table, view),
    }
}

fn hat(is_landlord: bool) -> Picture {
    if is_landlord {
        Picture::Crown
    } else {
        Picture::StrawHat
    }
}

fn part(scene: &Scene, view: &View, seat: Seat) -> Part {
    let (record, is_partner) = (view.record(), is_partner(view, seat));
    Part {
        title: (is_partner.then(|| say!(scene, "partner"))).or(names::role(scene, record, seat)),
        hat: record.landlord().map(|it| hat(it == seat)),
        is_on_turn: record.waits_for(seat),
        is_partner,
    }
}

fn marks(scene: &Scene, record: &Record, seat: Seat) -> Markup {
    html! {
        .badges {
            @for badge in badges(scene, record, seat) { span.tag.red { (badge) } }
            @if let Some(key) = alarm_key(record, seat) { b.tag.red.bell #{ (key) "-" (seat.to_string()) } { (icon(Icon::Bell)) (say!(scene, key)) } }
        }
    }
}

fn stake(scene: &Scene, view: &View) -> Markup {
    let (record, (bid, times)) = (view.record(), stake_figures(view));
    let (kitty, size) = (view.kitty(), record.variant().kitty());
    html! {
        .plate #stake {
            span.kitty.long[size > 3] aria-label=(format!("{} {}", say!(scene, "kitty"), names::ranks(scene, kitty))) {
                @if kitty.is_empty() { @for _ in 0..size { (picture(Picture::Back)) } }
                @for card in kitty.iter().rev() { (picture(Picture::SmallCard(card.in_first_deck()))) }
            }
            @if let Some((label, cards)) = spared_figure(scene, record) { (figure(label, cards)) }
            @if let Some(wild) = record.wild() { (figure(say!(scene, "wild"), names::rank(scene, wild))) }
            (figure(say!(scene, "factor-bid", times = 1), bid))
            (figure(say!(scene, "stake-multiplier"), times))
        }
    }
}

fn counter(scene: &Scene, view: &View) -> Markup {
    let unseen = view.unseen();
    html! {
        .plate #unseen {
            @for rank in counted_ranks(view.record()) {
                @let count = unseen.count(rank);
                span.none[count == 0].all[warns_of_bomb(view.record(), count)].wild-rank[view.record().wild() == Some(rank)] { small { (counter_label(scene, rank)) } b { (count) } }
            }
            @if let Some(note) = counter_note(scene, view.record()) { small.note { (note) } }
        }
    }
}

fn face(shown: ShownCard, face: Picture) -> Markup {
    html! { (picture(face)) @if shown.wild { b.wild { "★" } } }
}

fn fan(scene: &Scene, cards: &[ShownCard]) -> Markup {
    let spoken = names::ranks(scene, cards.iter().map(|it| it.card).collect());
    html! {
        .fan.long[cards.len() > 7] role="img" aria-label=(spoken) {
            @for &shown in cards { i { (face(shown, Picture::SmallCard(shown.face()))) } }
        }
    }
}

fn laid_cards(scene: &Scene, view: &View, laid: Laid) -> Markup {
    html! {
        (fan(scene, &played(laid, view.record().wild())))
        span.tag.red[laid.play.kind().is_explosive()] { (names::play(scene, laid)) }
    }
}

/// A bid, a pass or a play, for as long as it stays on the table.
fn last_deed(scene: &Scene, view: &View, seat: Seat) -> Markup {
    let record = view.record();
    let turn = turns_on_table(record).iter().find(|it| it.seat == seat);
    let word = |action: Action| html! { b.word.declines[action.declines()] { (names::action(scene, action)) } };
    let (id, deed) = match (turn.map(|it| it.laid), last_word(view, seat)) {
        (Some(Some(laid)), _) => (
            Vec::from_iter(laid.cards.iter().map(|it| it.to_string())).concat(),
            laid_cards(scene, view, laid),
        ),
        (Some(None), _) => (
            "pass".to_owned(),
            html! { b.word.declines { (say!(scene, "pass")) } },
        ),
        (None, Some(Some(action))) => ("word".to_owned(), word(action)),
        (None, Some(None)) => (
            "sealed".to_owned(),
            html! { b.word.muted { (say!(scene, "sealed")) } },
        ),
        (None, None) if record.waits_for(seat) && Some(seat) != view.seat() => (
            "thinking".to_owned(),
            html! { span.thinking { (say!(scene, "thinking")) } },
        ),
        (None, None) => return html! {},
    };
    html! { .deed #{ "deed-" (seat.to_string()) "-" (id) } { (deed) } }
}

fn flash(scene: &Scene, effect: Effect, id: String) -> Markup {
    let (class, shown, key) = match effect {
        Effect::Bomb(_) => ("bursts", Picture::Bomb, "kind-bomb"),
        Effect::Rocket(_) => ("rises", Picture::Rocket, "factor-rocket"),
        Effect::Aeroplane => return parts::effect(id, "flies", picture(Picture::Aeroplane)),
        Effect::Spring(doudizhu_rules::Spring::Spring) => {
            ("bursts", Picture::Blossom, "factor-spring")
        }
        Effect::Spring(_) => ("bursts", Picture::Blossom, "factor-anti_spring"),
    };
    parts::effect(
        id,
        class,
        html! { (picture(shown)) b { (say!(scene, key)) } },
    )
}

fn word_buttons(scene: &Scene, view: &View) -> Markup {
    html! {
        @for (id, action, is_open) in words_offered(view) {
            @let class = if action.declines() { "blue wide" } else { "gold wide" };
            (scene.button(id, class, names::action(scene, action), is_open.then(|| Command::act(action))))
        }
    }
}

fn play_buttons(scene: &Scene, table: &Table, view: &View) -> Markup {
    let (may_pass, pass) = (table.flags.doudizhu.may_pass(), Command::act(Action::Pass));
    if may_pass && table.cards.hints().is_empty() {
        return scene.button("pass", "blue wide", say!(scene, "cannot-beat"), pass);
    }
    let (label, readings) = play_offered(scene, view, &table.cards);
    let play = match readings {
        [] => None,
        [laid] => Some(Command::act(laid.action())),
        _ => Some(Command::Open(Panel::Readings)),
    };
    html! {
        @if may_pass { (scene.plain_button("pass", "blue", pass)) }
        (scene.plain_button("hint", "green", pick(Pick::Hint)))
        (scene.button("play", "gold wide", label, play))
    }
}

fn pick(pick: Pick) -> Command {
    Command::Pick(presentation::Pick::Cards(pick))
}

fn hand(scene: &Scene, table: &Table, view: &View) -> Markup {
    let (record, front) = (view.record(), table.view.front());
    let Some(hand) = view.seat().map(|_| view.hand()) else {
        return html! {
            @if let Some(open) = view.hand_of(front) { (fan(scene, &held(open, Sort::Rank, record.play_rules()))) }
            @else { b.pile { (picture(Picture::Back)) span { (record.count(front)) } } }
        };
    };
    if hand.is_empty() && table.is_result_aside() {
        return html! { .cards { (last_deed(scene, view, front)) } };
    }
    let cards = held(hand, scene.memory.switches.sort, record.play_rules());
    let rows = in_rows(&cards, A_ROW);
    html! {
        .cards.many[rows.len() > 2].most[cards.len() > 26] data-clear=(scene.offer("clear", pick(Pick::Clear))) {
            @for row in rows {
                .row {
                    @for &shown in row {
                        @let is_up = table.cards.cards().has(shown.card);
                        i.up[is_up] id=(scene.offer(format!("card-{:?}", shown.card), Command::Toggle(shown.card)))
                            role="checkbox" aria-checked=(is_up) aria-label=(names::card(scene, shown)) {
                            (face(shown, Picture::Card(shown.face())))
                        }
                    }
                }
            }
        }
    }
}

pub(super) fn readings(scene: &Scene, table: &Table, view: &View) -> Markup {
    html! {
        @for (index, &laid) in table.cards.readings().unwrap_or_default().iter().enumerate() {
            (scene.button(format!("reading-{index}"), "well", html! { (fan(scene, &played(laid, view.record().wild()))) b { (reading_name(scene, laid)) } }, Command::act(laid.action())))
        }
    }
}

pub(super) fn has_finished_trick(table: &Table) -> bool {
    matches!(&table.view.game, Some(games::View::Doudizhu(view)) if finished_trick(view.record()).is_some())
}

pub(super) fn last_trick(scene: &Scene, table: &Table, view: &View) -> Markup {
    html! {
        @for turn in finished_trick(view.record()).unwrap_or_default() {
            .well {
                b.name.grow { (name_at(scene, &table.view, turn.seat)) }
                @if let Some(laid) = turn.laid { (laid_cards(scene, view, laid)) }
                @else { span.muted { (say!(scene, "pass")) } }
            }
        }
    }
}

pub(super) fn result(scene: &Scene, view: &View) -> Option<HandResult> {
    let Account {
        headline,
        seats,
        stake,
        undealt,
    } = Account::of(scene, view)?;
    let seats = seats.into_iter().map(|seat| {
        let role = html! {
            i.icon { (picture(hat(seat.is_landlord))) }
            small { (seat.role) }
            @if let Some(words) = seat.own_factor { span.tag.red { (words) } }
        };
        (role, html! { .line { (fan(scene, &seat.cards)) @if seat.went_out { span.tag.gold { (say!(scene, "went-out")) } } } })
    });
    let account = html! {
        @if !undealt.is_empty() { .sum #undealt { small { (say!(scene, "undealt")) } (fan(scene, &undealt)) } }
        .sum {
            @for (index, (label, value)) in stake.factors.iter().enumerate() {
                @if index > 0 { "×" }
                (figure(label, value))
            }
            (if stake.is_capped { "→" } else { "=" })
            (figure(&stake.total.0, stake.total.1))
        }
    };
    Some(HandResult {
        headline,
        seats: seats.collect(),
        account,
    })
}
