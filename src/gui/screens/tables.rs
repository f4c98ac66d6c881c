//! The tables on this network, and a field for an address when none appears.

use accesskit::Role;
use art::Icon;
use bevy::prelude::*;
use peer::Listing;
use presentation::say;
use presentation::terms;

use super::page::page;
use super::scene::Scene;
use crate::findings::fault;
use crate::gui::action::{Command, Field, Panel, Screen, StartMode};
use crate::gui::kit::{Hotkey, column, row, text, theme};
use crate::gui::widgets::{
    Button, El, Tone, heading, icon, pager, panel, short_table_name, tag, text_field, well,
};

const A_PAGE: usize = 4;
/// A table that is there has appeared by then.
const PATIENCE: f32 = 2.0;

pub(super) fn tables(scene: &Scene) -> El {
    let search = scene.discovery.0.as_ref();
    let list = match search.map(|search| &search.found) {
        Some(Ok(found)) if !found.is_empty() => list(scene, found),
        Some(Err(cause)) => advice(
            scene,
            say!(scene, "tables-failed", cause = fault(scene, cause)),
        ),
        _ if search.is_none_or(|search| scene.within(search.started, PATIENCE)) => {
            column(0.0).with(text(say!(scene, "tables-looking"), 22.0).colour(theme::MUTED))
        }
        _ => advice(scene, say!(scene, "tables-none")),
    };
    let board = panel("tables", 1200.0)
        .with(list.stretch().height(384.0))
        .with(by_address(scene))
        .with(recent(scene))
        .with(heading(say!(scene, "title-join"), theme::RIBBON));
    page(scene, Command::Go(Screen::Title), board)
}

fn list(scene: &Scene, found: &[Listing]) -> El {
    let pages = found.len().div_ceil(A_PAGE);
    let page = scene.page.min(pages - 1);
    let shown = found.iter().enumerate().skip(page * A_PAGE).take(A_PAGE);
    (column(8.0).justify(JustifyContent::Start))
        .with_all(shown.map(|(index, listing)| entry(scene, index, listing)))
        .with(pager(scene, page, pages))
}

fn entry(scene: &Scene, index: usize, listing: &Listing) -> El {
    let id = format!("table-{index}");
    let terms = terms(scene, listing.rules, listing.hands, listing.clock);
    let seats = head_count(scene, listing);
    let is_this = |it: &peer::Unfinished| it.table().to_string() == listing.id();
    // A table without a seat to spare can still be joined, to wait for one.
    let (state, colour) = match listing {
        _ if listing.version.is_lt() => ("tables-older", theme::ALARM),
        _ if listing.version.is_gt() => ("tables-newer", theme::ALARM),
        _ if scene.session.unfinished.iter().any(is_this) => ("tables-return", theme::JADE),
        Listing { open: true, .. } => ("tables-join", theme::GOLD),
        _ => ("tables-wait", theme::SKY),
    };
    let state = say!(scene, state);
    let progress = match listing.playing {
        true => say!(scene, "tables-playing"),
        false => say!(
            scene,
            "tables-free",
            free = listing.seats.saturating_sub(listing.taken)
        ),
    };
    let ems = if listing.circle.is_some() { 14 } else { 22 };
    let name = row(8.0)
        .with(text(short_table_name(&listing.name, ems), 23.0).bold())
        .with(
            listing
                .circle
                .as_ref()
                .map(|circle| tag(circle.to_string(), 15.0, theme::INK, theme::SKY)),
        )
        .with(
            listing
                .locked
                .then(|| icon(Icon::Lock, 20.0).colour(theme::GOLD)),
        );
    let about = (column(3.0).grow().align(AlignItems::Start))
        .style(|node| node.overflow = Overflow::clip())
        .with(name)
        .with(text(&terms, 16.0).colour(theme::MUTED));
    let rim = if scene.input.is_over(&id) {
        theme::GOLD
    } else {
        theme::sheen(0.06)
    };
    let table = (well(14.0).id(id).grow().height(76.0).border(2.0, rim))
        .with(icon(Icon::Host, 36.0).colour(theme::GOLD))
        .with(about)
        .with(
            column(0.0)
                .align(AlignItems::End)
                .with(text(&seats, 18.0))
                .with(text(&progress, 15.0).colour(theme::MUTED)),
        )
        .with(
            tag(state.clone(), 20.0, theme::INK, colour)
                .style(|node| node.min_width = px(96))
                .height(40.0),
        )
        .does(Command::Start(StartMode::Listed(
            Box::new(listing.clone()),
            false,
        )))
        .speaks(
            Role::Button,
            format!("{}, {terms}, {seats}, {progress}, {state}", listing.name),
        );
    let rules = listing
        .rules
        .map(|rules| Command::Open(Panel::ReadRules(rules)));
    let rules = Button::new(format!("rules-{index}"), say!(scene, "table-rules"), rules)
        .only_icon(Icon::Book);
    let watch = listing
        .version
        .is_eq()
        .then(|| Command::Start(StartMode::Listed(Box::new(listing.clone()), true)));
    let watch = Button::new(format!("watch-{index}"), say!(scene, "watch"), watch);
    row(8.0)
        .stretch()
        .with(table)
        .with(rules.draw(scene))
        .with(watch.draw(scene))
}

fn head_count(scene: &Scene, listing: &Listing) -> String {
    let counts = [
        ("tables-people", listing.people),
        ("tables-bots", listing.bots),
        ("tables-waiting", listing.waiting),
    ];
    let counts = counts.into_iter().filter(|&(_, count)| count > 0);
    let counts: Vec<_> = counts
        .map(|(key, count)| say!(scene, key, count = count))
        .collect();
    counts.join(" · ")
}

fn advice(scene: &Scene, headline: String) -> El {
    let check = |number: usize| {
        let words = text(say!(scene, format!("tables-check-{number}")), 18.0);
        (row(12.0).stretch().justify(JustifyContent::Start))
            .with(tag(number.to_string(), 16.0, theme::INK, theme::MUTED))
            .with(words.wrap(920.0, Justify::Left))
    };
    (column(16.0)
        .id("advice")
        .pad(36.0, 0.0)
        .round(12.0)
        .fill(theme::shade(0.45)))
    .with(
        text(headline, 22.0)
            .bold()
            .colour(theme::PALE_GOLD)
            .wrap(740.0, Justify::Center),
    )
    .with_all((1..=4).map(check))
    .with(
        super::network_check::offer(scene, "")
            .tone(Tone::Gold)
            .size(0.0, 46.0)
            .draw(scene),
    )
}

fn by_address(scene: &Scene) -> El {
    let typed = scene.forms.typed(Field::Address);
    let field = text_field(
        scene,
        "address",
        Field::Address,
        say!(scene, "tables-address"),
        typed,
        960.0,
    );
    let join = Button::new(
        "join-address",
        say!(scene, "tables-join"),
        Command::Start(StartMode::TypedAddress),
    );
    row(12.0).with(field).with(
        join.tone(Tone::Blue)
            .size(158.0, 46.0)
            .draw(scene)
            .hotkey(Hotkey::Enter),
    )
}

fn recent(scene: &Scene) -> Option<El> {
    let hosts = &scene.settings.recent_hosts;
    let button = |(index, host): (usize, &String)| {
        let label = host
            .chars()
            .filter(|it| !it.is_control())
            .take(21)
            .collect();
        let button = Button::new(
            format!("recent-{index}"),
            label,
            Command::Start(StartMode::Recent(host.clone())),
        );
        button.size(0.0, 38.0).draw(scene)
    };
    (!hosts.is_empty()).then(|| {
        (row(10.0).stretch().justify(JustifyContent::Start))
            .with(text(say!(scene, "tables-recent"), 17.0).colour(theme::MUTED))
            .with_all(
                hosts
                    .iter()
                    .take(store::Settings::MOST_RECENT_HOSTS)
                    .enumerate()
                    .map(button),
            )
    })
}
