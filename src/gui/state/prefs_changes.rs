//! Changes the player's profile and settings, at once, and has them saved.

use bevy::prelude::*;

use super::alert::Alert;
use super::locale::Locale;
use super::prefs::Prefs;
use super::prefs_saver::Saver;
use super::session::{Joined, Session};
use crate::gui::action::{Command, Field, Panel, Setting};
use crate::gui::audio::SoundSettings;
use crate::gui::kit::{FrameStep, Inbox};

pub(super) fn plugin(app: &mut App) {
    let failures = Inbox::new(app.world().resource());
    let mut prefs = app.world_mut().resource_mut::<Prefs>();
    let saver = Saver::start(&mut prefs, failures);
    app.insert_resource(saver).add_systems(
        Update,
        (change, pass_on_sound).chain().in_set(FrameStep::Remember),
    );
}

fn change(
    mut prefs: ResMut<Prefs>,
    mut saver: ResMut<Saver>,
    mut commands: MessageReader<Command>,
    mut joined: MessageReader<Joined>,
    mut alerts: MessageWriter<Alert>,
    locale: Res<Locale>,
    session: Res<Session>,
) {
    let before = (prefs.settings.clone(), prefs.person.clone());
    for command in commands.read() {
        match command {
            Command::Set(setting) => {
                prefs.set(*setting, locale.texts.language());
                if let (Setting::Game(_), Some(table)) = (setting, session.table()) {
                    prefs.seat_everybody(&table.view);
                }
            }
            Command::Open(Panel::ChooseRules) if let Some(table) = session.table() => {
                prefs.start_draft(&table.view);
            }
            Command::Typed(Field::Circle, typed) => prefs.settings.circle = typed.parse().ok(),
            Command::Typed(Field::Nickname, typed) => {
                if let Ok(name) = typed.parse() {
                    prefs.person.name = name;
                }
            }
            _ => {}
        }
    }
    for Joined(address) in joined.read() {
        prefs.settings.remember_host(address);
    }
    let after = (prefs.settings.clone(), prefs.person.clone());
    if after != before {
        saver.save(after);
    }
    alerts.write_batch(saver.take_failures().into_iter().map(Alert::from));
}

fn pass_on_sound(prefs: Res<Prefs>, mut sound: ResMut<SoundSettings>) {
    sound.0 = prefs.settings.sound;
}
