//! Which circle a new table counts in: a known one, a new one, or none.

use accesskit::Role;
use art::Icon;
use bevy::prelude::*;
use peer::{CircleChoice, is_same_name};
use presentation::{ago, say, text_complaint};
use room::{BadText, Name};
use store::history::{self, KnownCircle};

use super::scene::Scene;
use crate::gui::action::{CirclePick, Command, Field, Panel};
use crate::gui::kit::{Hotkey, column, row, text, theme};
use crate::gui::widgets::{Button, El, Tone, dialog, icon, paged, panel, text_field, well};

const A_PAGE: usize = 4;

fn named<'a>(scene: &'a Scene, name: &'a Name) -> impl Iterator<Item = &'a KnownCircle> {
    scene
        .circles
        .offered()
        .filter(move |it| is_same_name(&it.circle.name, name))
}

/// The settings name a circle, and several go by that name.
pub(super) fn is_ambiguous(scene: &Scene) -> bool {
    let choice = scene.circles.choice(scene.prefs);
    matches!(&choice, Some(CircleChoice::Named(name)) if named(scene, name).count() > 1)
}

/// The line in the host's form.
pub(super) fn chosen(scene: &Scene) -> El {
    let choice = scene.circles.choice(scene.prefs);
    let known =
        (scene.circles.offered()).find(|it| choice == Some(CircleChoice::Known(it.circle.id)));
    let name = known
        .map(|it| &it.circle.name)
        .or(scene.settings.circle.as_ref());
    let name = name.filter(|_| choice.is_some()).map(Name::to_string);
    let about = match choice {
        None => say!(scene, "setup-circle-why"),
        Some(CircleChoice::Known(_)) => known.map_or_else(String::new, |it| origin(scene, it)),
        Some(_) if is_ambiguous(scene) => say!(scene, "circle-ambiguous"),
        Some(_) => say!(scene, "circle-is-new"),
    };
    let label = name.unwrap_or_else(|| say!(scene, "circle-no"));
    let button = Button::new("choose-circle", label, Command::Open(Panel::Circles));
    let about = text(about, 16.0).colour(theme::MUTED).id("circle-origin");
    row(14.0)
        .with(button.icon(Icon::Join).size(340.0, 46.0).draw(scene))
        .with(about.wrap(370.0, Justify::Left))
}

/// Two of one name may even have one founder, so those show their ids.
fn origin(scene: &Scene, known: &KnownCircle) -> String {
    let founder = say!(
        scene,
        "circle-founder",
        founder = known.circle.founder_name.as_str()
    );
    let played = (known.last_played).map(|at| ago(scene, history::now().saturating_sub(at)));
    let has_namesake = named(scene, &known.circle.name).count() > 1;
    let id = has_namesake.then(|| format!("#{}", known.short_id()));
    let parts: Vec<_> = [Some(founder), played, id].into_iter().flatten().collect();
    parts.join(" · ")
}

pub(super) fn choose(scene: &Scene) -> El {
    let choice = scene.circles.choice(scene.prefs);
    let known = scene.circles.offered().enumerate().collect();
    let (shown, pager) = paged(scene, known, A_PAGE, scene.page);
    let known = shown
        .into_iter()
        .map(|(index, known): (usize, &KnownCircle)| {
            let members = member_names(scene, known);
            let words = [known.circle.name.to_string(), origin(scene, known), members];
            let is_chosen =
                matches!(choice, Some(CircleChoice::Known(id)) if id == known.circle.id);
            let pick = CirclePick::Known(known.circle.clone());
            option(scene, format!("circle-{index}"), words, is_chosen, pick)
        });
    let none = [
        say!(scene, "circle-no"),
        String::new(),
        say!(scene, "circle-no-why"),
    ];
    let none = option(
        scene,
        "no-circle".to_owned(),
        none,
        choice.is_none(),
        CirclePick::None,
    );
    let board = panel("circles-board", 1000.0)
        .style(|node| node.row_gap = px(12))
        .with(
            column(6.0)
                .stretch()
                .pad(0.0, 4.0)
                .with(none)
                .with_all(known),
        )
        .with(pager)
        .with(new_circle(scene));
    dialog(scene, say!(scene, "circle"), board)
}

fn option(scene: &Scene, id: String, words: [String; 3], is_chosen: bool, pick: CirclePick) -> El {
    let rim = match scene.input.is_over(&id) {
        _ if is_chosen => theme::GOLD,
        true => theme::PAPER,
        false => theme::sheen(0.06),
    };
    let [name, origin, detail] = words.clone();
    let title =
        (row(14.0).with(text(name, 20.0).bold())).with(text(origin, 15.0).colour(theme::PALE_GOLD));
    let about = (column(0.0).grow().align(AlignItems::Start))
        .with(title)
        .with((!detail.is_empty()).then(|| text(detail, 15.0).colour(theme::MUTED)));
    let tick = is_chosen.then(|| icon(Icon::Check, 26.0).colour(theme::GOLD));
    (well(12.0).pad(16.0, 0.0).height(66.0).border(2.0, rim))
        .with(row(0.0).width(26.0).with(tick))
        .with(about)
        .does(Command::PickCircle(pick))
        .speaks(Role::RadioButton, words.join(", "))
        .chosen(is_chosen)
        .id(id)
}

/// Eight of the longest names would not fit on a line.
pub(super) fn member_names(scene: &Scene, known: &KnownCircle) -> String {
    const MOST: usize = 54;
    let names: Vec<_> = known.members.iter().map(Name::as_str).collect();
    let words = names.join(&say!(scene, "list-comma"));
    match words.char_indices().nth(MOST) {
        Some((end, _)) => format!("{}…", &words[..end]),
        None => words,
    }
}

fn new_circle(scene: &Scene) -> El {
    let typed = scene.forms.typed(Field::Circle);
    let label = say!(scene, "circle-new-name");
    let field = text_field(scene, "circle-name", Field::Circle, label, "", 640.0);
    let name = typed.parse::<Name>();
    let (note, colour) = match &name {
        Err(bad) if *bad != BadText::Blank => (text_complaint(scene, *bad), theme::ALARM),
        Ok(name) if named(scene, name).next().is_some() => {
            (say!(scene, "circle-namesake"), theme::PALE_GOLD)
        }
        _ => (say!(scene, "setup-circle-why"), theme::MUTED),
    };
    let found = name
        .ok()
        .map(|name| Command::PickCircle(CirclePick::New(name)));
    let found = Button::new("found-circle", say!(scene, "circle-found"), found).tone(Tone::Gold);
    let found = found.icon(Icon::Plus).size(240.0, 46.0).draw(scene);
    column(6.0)
        .with(row(12.0).with(field).with(found.hotkey(Hotkey::Enter)))
        .with(text(note, 16.0).colour(colour).id("circle-note"))
}
