//! The quick duel: three cards each against the computer, without bets.

use std::time::{Duration, Instant};

use accesskit::Role;
use art::{Icon, Picture, Sound};
use bevy::prelude::*;
use presentation::say;
use presentation::zhajinhua::names;
use rules::{Named, Seed};
use zhajinhua_rules::{Category, Duel, Three, Verdict};

use super::cards;
use crate::gui::action::{Command, Screen};
use crate::gui::audio::PlaySound;
use crate::gui::kit::{Entrance, FrameStep, Hotkey, column, picture, place, row, text, theme};
use crate::gui::state::{Alert, Prefs};
use crate::gui::table::GameState;
use crate::gui::table::{Felt, TableScene, felt};
use crate::gui::widgets::{Button, El, Tone, portrait, tag};

/// Seconds from the deal until the player's cards turn up, the computer's do, and the verdict.
const REVEALS: [f32; 3] = [0.7, 1.3, 1.3 + cards::TURN_SECONDS];
const DEAL_INTERVAL: Duration = Duration::from_millis(60);
const CARD: Vec2 = Vec2::new(120.0, 168.0);
/// From the middle of the table to the middle of a hand.
const APART: f32 = 320.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Duels>()
        .add_systems(Update, advance.in_set(FrameStep::React));
}

/// The duels since the player came from the title screen.
#[derive(Resource, Default)]
struct Duels {
    latest: Option<(Duel, Instant)>,
    /// How many of the latest one's [`REVEALS`] have begun.
    revealed: usize,
    dealt: u32,
    won: u32,
    lost: u32,
    tied: u32,
}

impl GameState for Duels {}

fn advance(
    mut duels: ResMut<Duels>,
    mut commands: MessageReader<Command>,
    mut sounds: MessageWriter<PlaySound>,
    mut alerts: MessageWriter<Alert>,
    prefs: Res<Prefs>,
) {
    for command in commands.read() {
        match command {
            Command::Go(Screen::Duel) => match peer::entropy() {
                Ok(bytes) => {
                    duels.deal(Duel::deal(Seed(bytes)));
                    sounds.write(PlaySound(Sound::Play));
                }
                Err(ending) => drop(alerts.write(Alert::Ended(ending))),
            },
            Command::Go(_) => *duels = default(),
            _ => {}
        }
    }
    let Some((duel, start)) = duels.latest else {
        return;
    };
    let has_begun =
        |at: &&f32| prefs.settings.reduce_motion || start.elapsed().as_secs_f32() >= **at;
    let revealed = REVEALS.iter().filter(has_begun).count();
    if revealed > duels.revealed {
        duels.reach(revealed);
        sounds.write(PlaySound(match duel.verdict() {
            _ if revealed < REVEALS.len() => Sound::Turn,
            Verdict::Win => Sound::Win,
            Verdict::Lose => Sound::Lose,
            Verdict::Tie => Sound::Pass,
        }));
    }
}

impl Duels {
    /// A duel that is cut short still counts, or a bad hand could be dropped without a loss.
    fn deal(&mut self, duel: Duel) {
        self.reach(REVEALS.len());
        (self.latest, self.revealed) = (Some((duel, Instant::now())), 0);
        self.dealt += 1;
    }

    fn reach(&mut self, revealed: usize) {
        let is_verdict = self.revealed < revealed && revealed == REVEALS.len();
        self.revealed = revealed;
        match self.latest.filter(|_| is_verdict).map(|it| it.0.verdict()) {
            Some(Verdict::Win) => self.won += 1,
            Some(Verdict::Lose) => self.lost += 1,
            Some(Verdict::Tie) => self.tied += 1,
            None => {}
        }
    }
}

pub(crate) fn duel(scene: &TableScene) -> El {
    let (size, duels) = (scene.size(), scene.state::<Duels>());
    let across = |top: f32, height: f32| row(16.0).at(place(0.0, top, size.x, height));
    let back = Button::new("back", say!(scene, "back"), Command::Go(Screen::Title));
    let back = back.icon(Icon::Back).draw(scene).hotkey(Hotkey::Escape);
    let again = Button::new("again", say!(scene, "zjh-again"), Command::Go(Screen::Duel));
    let again = again.tone(Tone::Gold).icon(Icon::Again).size(280.0, 58.0);
    let title = say!(scene, "title-duel");
    let tally = say!(
        scene,
        "zjh-tally",
        won = duels.won,
        lost = duels.lost,
        tied = duels.tied
    );
    let heading = (column(0.0))
        .with(
            text(&title, 32.0)
                .raised()
                .colour(theme::GOLD)
                .speaks(Role::Heading, title),
        )
        .with(text(tally, 18.0).colour(theme::PALE_GOLD).id("tally"));
    (row(0.0).with(felt(size, Felt::Oval)))
        .with(across(12.0, 80.0).with(heading))
        .with(
            duels
                .latest
                .map(|(duel, start)| showdown(scene, duel, start)),
        )
        .with(across(size.y - 100.0, 58.0).with(again.draw(scene).hotkey(Hotkey::Enter)))
        .with(back.pin(20.0, 16.0))
}

fn showdown(scene: &TableScene, duel: Duel, start: Instant) -> El {
    let (size, duels) = (scene.size(), scene.state::<Duels>());
    if let Some(&next) = REVEALS.get(duels.revealed) {
        scene.expire_by(start + Duration::from_secs_f32(next));
    }
    let centre = Vec2::new(size.x / 2.0, size.y / 2.0 + 16.0);
    let verdict = (duels.revealed == REVEALS.len()).then(|| duel.verdict());
    let around = |centre, width, height| Rect::from_center_size(centre, Vec2::new(width, height));
    let side = |index: usize| {
        let (hand, is_up) = (duel.hands()[index], duels.revealed > index);
        let (face, name, id, winning) = match index {
            0 => {
                let person = &scene.person;
                (
                    Picture::Avatar(person.avatar.0),
                    person.name.to_string(),
                    "own-hand",
                    Verdict::Win,
                )
            }
            _ => (
                Picture::Robot(0),
                say!(scene, "bot-name", seat = 0),
                "other-hand",
                Verdict::Lose,
            ),
        };
        let middle = centre + Vec2::X * APART * (2.0 * index as f32 - 1.0);
        let turned = match is_up {
            true => cards::turning(scene, start + Duration::from_secs_f32(REVEALS[index])),
            false => [0.0; 3],
        };
        let held = (0..3).map(|place| {
            let home = around(
                middle + Vec2::X * 128.0 * (place as f32 - 1.0),
                CARD.x,
                CARD.y,
            );
            let card = cards::card(
                Some(hand.cards()[place]),
                CARD.x,
                turned[place],
                Color::WHITE,
            );
            cards::dealt(
                card,
                centre,
                home,
                DEAL_INTERVAL * (2 * place + index) as u32,
            )
        });
        let crown = (verdict == Some(winning)).then(|| {
            picture(Picture::Crown, 56.0)
                .pin(18.0, -40.0)
                .enters(Entrance::Pop)
        });
        let player = (row(14.0).at(around(middle - Vec2::Y * 148.0, 400.0, 92.0)))
            .with(portrait(face, 92.0, theme::GOLD).with(crown))
            .with(text(&name, 22.0).raised().wrap(280.0, Justify::Left));
        let spoken = format!(
            "{name}: {}",
            names::cards(scene, Some(hand).filter(|_| is_up))
        );
        let label = (row(0.0)
            .id(id)
            .at(around(middle + Vec2::Y * 100.0, 400.0, 44.0)))
        .with(is_up.then(|| cards::name(scene, hand, 26.0)))
        .speaks(Role::Status, spoken);
        row(0.0).cover().with(player).with_all(held).with(label)
    };
    let middle = match verdict {
        None => picture(Picture::FaceOff, 190.0),
        Some(verdict) => verdict_disc(scene, verdict),
    };
    (row(0.0).id(format!("duel-{}", duels.dealt)).cover())
        .with(row(0.0).at(around(centre, 220.0, 220.0)).with(middle))
        .with_all([0, 1].map(side))
        .with(
            category_order(scene, verdict.map(|_| duel.hands())).at(around(
                centre + Vec2::Y * 182.0,
                size.x,
                40.0,
            )),
        )
}

fn verdict_disc(scene: &TableScene, verdict: Verdict) -> El {
    let said = say!(scene, format!("zjh-duel-{}", verdict.name()));
    let colours = match verdict {
        Verdict::Win => theme::RIBBON,
        Verdict::Lose => theme::SLATE,
        Verdict::Tie => theme::WOOD,
    };
    (row(0.0)
        .id("verdict")
        .size(190.0, 190.0)
        .pill()
        .shaded(colours))
    .border(4.0, theme::GOLD)
    .shadow(5.0, 8.0)
    .with(text(&said, 36.0).raised().colour(theme::PALE_GOLD))
    .enters(Entrance::Pop)
    .speaks(Role::Status, said)
}

/// The order of the hands, which explains the verdict. The two on the table stand out.
fn category_order(scene: &TableScene, hands: Option<[Three; 2]>) -> El {
    let category_tag = |category| {
        let name = names::category(scene, category);
        match hands
            .iter()
            .flatten()
            .any(|hand| hand.category() == category)
        {
            true => tag(name, 17.0, theme::INK, theme::GOLD),
            false => tag(name, 17.0, theme::PALE_GOLD, Color::NONE),
        }
    };
    let category_tags = Category::ALL.into_iter().rev().map(category_tag);
    let category_tags =
        category_tags.flat_map(|category_tag| [text(">", 17.0).colour(theme::MUTED), category_tag]);
    let plate = row(6.0).pad(8.0, 6.0).pill().fill(theme::shade(0.62));
    row(0.0).with(plate.with_all(category_tags.skip(1)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_duel_counts_once_even_if_it_is_cut_short() {
        let [high, low] = ["AsAhAc", "9s4h2c"].map(|cards| cards.parse().unwrap());
        let mut duels = Duels::default();
        duels.deal(Duel::new(low, high).unwrap());
        duels.reach(1);
        assert_eq!(duels.lost, 0);
        duels.deal(Duel::new(high, low).unwrap());
        duels.reach(REVEALS.len());
        duels.deal(Duel::new(high, low).unwrap());
        assert_eq!((duels.won, duels.lost, duels.tied), (1, 1, 0));
    }
}
