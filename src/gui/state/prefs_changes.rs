//! Changes the player's profile and settings, at once, and has them saved.

use bevy::prelude::*;

use super::alert::Alert;
use super::locale::Locale;
use super::prefs::Prefs;
use super::prefs_saver::{Change, Saver};
use super::session::{Session, SessionNews};
use crate::gui::action::{CirclePick, Command, Field, Panel, Setting};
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
    mut news: MessageReader<SessionNews>,
    mut alerts: MessageWriter<Alert>,
    locale: Res<Locale>,
    session: Res<Session>,
) {
    let (settings, person) = (prefs.settings.clone(), prefs.person.clone());
    for command in commands.read() {
        match command {
            Command::Set(setting) => {
                prefs.set(*setting, locale.texts.language());
                if let (Setting::Game(_), Some(table)) = (setting, session.table()) {
                    prefs.seat_everybody(&table.view);
                }
            }
            Command::Open(Panel::NextMatch) if let Some(table) = session.table() => {
                prefs.start_draft(&table.view);
            }
            Command::PickCircle(pick) => prefs.pick_circle(pick),
            Command::Typed(Field::Nickname, typed) => {
                if let Ok(name) = typed.parse() {
                    prefs.person.name = name;
                }
            }
            _ => {}
        }
    }
    if prefs.person != person {
        saver.save(Change::Person(prefs.profile.clone(), prefs.person.clone()));
    }
    for news in news.read() {
        match news {
            SessionNews::Joined(address) => prefs.settings.remember_host(address),
            SessionNews::Opened(circle) => prefs.pick_circle(&CirclePick::Known(circle.clone())),
            SessionNews::TookProfile(profile) => {
                let unread = prefs.switch_to(profile.clone()).err();
                alerts.write_batch(unread.map(Alert::from));
            }
        }
    }
    if prefs.settings != settings {
        saver.save(Change::Settings(Box::new(prefs.settings.clone())));
    }
    alerts.write_batch(saver.take_failures().into_iter().map(Alert::from));
}

fn pass_on_sound(prefs: Res<Prefs>, mut sound: ResMut<SoundSettings>) {
    sound.0 = prefs.settings.sound;
}
