//! Alerts, which stay up, and toasts, which go away.

use accesskit::Role;
use art::Icon;
use bevy::prelude::*;
use peer::Ending;
use presentation::say;
use room::Stage;
use rules::Named;

use super::scene::Scene;
use crate::findings::fault;
use crate::gui::action::Command;
use crate::gui::kit::{Entrance, Hotkey, column, row, text, theme};
use crate::gui::state::{Alert, Toast};
use crate::gui::table::clear_spot;
use crate::gui::widgets::{Button, El, Tone, dialog, icon, panel, width_in_ems};

const TOAST_SECONDS: f32 = 4.0;
const LONGEST_DETAIL: usize = 240;

/// A sentence, and the system's own words where they say more.
type AlertText = (String, Option<String>);

pub(super) fn alert(scene: &Scene, alert: &Alert) -> El {
    let (words, detail) = match alert {
        Alert::NoChineseFont => (say!(scene, "trouble-no-font"), None),
        Alert::ShuffleFailed(hand) => (say!(scene, "trouble-shuffle", hand = *hand), None),
        Alert::Dropped(it) => (
            say!(
                scene,
                "trouble-dropped",
                actions = it.actions,
                hands = it.hands
            ),
            None,
        ),
        Alert::BadReplay(unreadable) => bad_replay(scene, unreadable),
        Alert::PictureSaved(path) => (
            say!(scene, "picture-saved"),
            Some(path.display().to_string()),
        ),
        Alert::MovedOut(path) => (say!(scene, "move-saved"), Some(path.display().to_string())),
        Alert::MovedIn(name, arrival) => {
            let key = if arrival.was_here {
                "move-added"
            } else {
                "move-arrived"
            };
            (
                say!(scene, key, name = name.shown(), matches = arrival.matches),
                None,
            )
        }
        Alert::PlayerInUse => (say!(scene, "move-in-use"), None),
        Alert::NoPicture => (say!(scene, "no-picture"), None),
        Alert::Exported(path) => (
            say!(scene, "replay-exported"),
            Some(path.display().to_string()),
        ),
        Alert::DamagedHistory(file) => (
            say!(scene, "trouble-damaged_history"),
            Some(file.display().to_string()),
        ),
        Alert::Crashed(log) => (say!(scene, "crash-notice"), Some(log.display().to_string())),
        Alert::Ended(ending) => ended(scene, ending),
        Alert::AtTable(trouble) => at_table(scene, trouble),
        Alert::File(error) => file(scene, error),
    };
    let detail = detail.map(|detail| {
        let detail: String = detail.chars().take(LONGEST_DETAIL).collect();
        text(detail, 16.0)
            .colour(theme::MUTED)
            .wrap(620.0, Justify::Center)
    });
    let ok = Button::new("ok", say!(scene, "ok"), Command::Close).tone(Tone::Gold);
    let message = text(&words, 20.0)
        .speaks(Role::Alert, words)
        .id("trouble-text");
    let board = panel("trouble", 720.0)
        .with(
            icon(
                if matches!(
                    alert,
                    Alert::Exported(_) | Alert::PictureSaved(_) | Alert::MovedIn(..)
                ) {
                    Icon::Check
                } else {
                    Icon::Warning
                },
                44.0,
            )
            .colour(theme::GOLD),
        )
        .with(message.wrap(620.0, Justify::Center))
        .with(detail)
        .with(
            // New buttons for each alert, so that a double click closes only one.
            row(16.0)
                .id(format!("alert-{}", scene.nav.closed_alerts))
                .with(super::network_check::offer_after(scene, alert))
                .with(ok.draw(scene).hotkey(Hotkey::Enter)),
        );
    dialog(scene, say!(scene, "trouble"), board).id("notice")
}

fn ended(scene: &Scene, ending: &Ending) -> AlertText {
    let key = format!("ended-{}", ending.name());
    match ending {
        Ending::Unreachable { address, cause } | Ending::CannotListen { address, cause } => (
            say!(scene, key, address = address.to_string()),
            Some(fault(scene, cause)),
        ),
        Ending::WrongVersion { ours, theirs } => {
            let older = if theirs < ours { "host" } else { "own" };
            (say!(scene, key, older = older), None)
        }
        Ending::CannotLoad(cause) | Ending::System(cause) => {
            (say!(scene, key), Some(fault(scene, cause)))
        }
        _ => (say!(scene, key), None),
    }
}

fn at_table(scene: &Scene, trouble: &peer::Trouble) -> AlertText {
    use peer::Trouble::*;
    let cause = match trouble {
        CannotSave(cause) | CannotLoad(cause) | CannotAnnounce(cause) | CannotRecord(cause) => {
            Some(fault(scene, cause))
        }
        DamagedHistory(path) | SlowDisk(path) => Some(path.clone()),
        SavingAgain | TornSave | NoPage => None,
    };
    (say!(scene, format!("trouble-{}", trouble.name())), cause)
}

fn bad_replay(scene: &Scene, unreadable: &replay::Unreadable) -> AlertText {
    let cause = say!(scene, format!("unreadable-{}", unreadable.cause.name()));
    let words = say!(
        scene,
        "unreadable",
        line = unreadable.line.unwrap_or(0),
        cause = cause
    );
    (words, Some(unreadable.cause.to_string()))
}

fn file(scene: &Scene, error: &store::Error) -> AlertText {
    match error {
        store::Error::Broken { path, line, cause } => {
            let file = path.display().to_string();
            let key = match path.ends_with(store::Profile::FILE) {
                true => "trouble-broken-profile",
                false => "trouble-broken-file",
            };
            (
                say!(scene, key, file = file, line = *line),
                Some(cause.clone()),
            )
        }
        store::Error::Slip { path, line, cause } => {
            let file = path.display().to_string();
            (
                say!(scene, "trouble-wrong-value", file = file, line = *line),
                Some(cause.clone()),
            )
        }
        store::Error::ReadOnly { path, cause } => {
            let file = path.display().to_string();
            (
                say!(scene, "trouble-read-only", file = file),
                Some(fault(scene, &cause.into())),
            )
        }
        store::Error::Newer { path, .. } => (
            say!(
                scene,
                "trouble-newer-file",
                file = path.display().to_string()
            ),
            None,
        ),
        store::Error::NotCorrected(cause) => {
            (say!(scene, format!("not-corrected-{}", cause.name())), None)
        }
        store::Error::NotMoved { path, cause } => (
            say!(scene, format!("not-moved-{}", cause.name())),
            Some(path.display().to_string()),
        ),
        store::Error::Busy { path } => (
            say!(scene, "trouble-busy-history"),
            Some(path.display().to_string()),
        ),
        other => (
            say!(scene, "trouble-file"),
            Some(fault(scene, &other.into())),
        ),
    }
}

/// They keep clear of cards and headings.
pub(super) fn toasts(scene: &Scene) -> El {
    let fresh = scene
        .nav
        .toasts
        .iter()
        .filter(|(_, since)| scene.within(*since, TOAST_SECONDS));
    let words = Vec::from_iter(fresh.filter_map(|(toast, _)| toast_text(scene, *toast)));
    let toasts = words.iter().map(|words| {
        (row(10.0)
            .id(format!("toast-{words}"))
            .pad(24.0, 10.0)
            .pill()
            .fill(theme::LACQUER[1]))
        .border(1.5, theme::GOLD)
        .enters(Entrance::Pop)
        .with(text(words, 20.0).colour(theme::PALE_GOLD))
        .speaks(Role::Alert, words)
    });
    let stage = scene.session.table().map(|it| it.view.stage);
    let list = column(6.0).justify(JustifyContent::Start).with_all(toasts);
    let widest = words.iter().map(|it| width_in_ems(it)).fold(0.0, f32::max);
    let size = Vec2::new(widest * 23.0 + 52.0, 54.0 * words.len() as f32);
    let spot = || clear_spot(scene, size, (scene.size().x - size.x) / 2.0);
    match stage {
        Some(Stage::Playing)
            if !words.is_empty()
                && let Some(spot) = spot() =>
        {
            let whole = row(0.0).size(scene.size().x, scene.size().y);
            row(0.0).cover().with(whole.with(list.at(spot)))
        }
        Some(Stage::Playing) | None => list.cover().pad(0.0, 80.0),
        // A board's heading is in their usual place, and the lobby's leaves no room above it.
        Some(Stage::Lobby) => list.cover().justify(JustifyContent::End).pad(0.0, 4.0),
        Some(_) => list.cover().pad(0.0, 6.0),
    }
}

/// `None` once the table or the person that it is about has gone.
fn toast_text(scene: &Scene, toast: Toast) -> Option<String> {
    Some(match toast {
        Toast::Refused(refusal) => say!(scene, format!("refused-{}", refusal.name())),
        Toast::BadAddress => say!(scene, "tables-bad-address"),
        Toast::LeaveFirst => say!(scene, "replay-leave-first"),
        Toast::BadCode => say!(scene, "code-bad"),
        Toast::FieldOverflow => say!(scene, "text-overflow"),
        Toast::Copied => say!(scene, "lobby-copied"),
        Toast::CannotCopy => say!(scene, "lobby-cannot-copy"),
        Toast::News(news) => news.text(scene, &scene.session.table()?.view)?,
    })
}
