//! The network check: its verdict, what it saw on the left, and the likely causes on the right.

use std::time::{Duration, Instant};

use accesskit::Role;
use art::Icon;
use bevy::prelude::*;
use peer::Ending;
use peer::doctor::{Observations, Verdict};
use presentation::say;
use rules::Named;

use super::scene::Scene;
use crate::findings::{Finding, Findings, Mark, fault};
use crate::gui::action::{Command, Field, StartMode};
use crate::gui::kit::{Hotkey, column, row, text, theme};
use crate::gui::state::{Alert, CheckRun};
use crate::gui::widgets::{Button, El, Tone, dialog, icon, pager, panel, tag, text_field, well};

const INTERFACES_A_PAGE: usize = 3;
const HOSTS_A_PAGE: usize = 2;
const CAUSES_A_PAGE: usize = 4;
const FACTS_WIDTH: f32 = 460.0;
const CAUSES_WIDTH: f32 = 640.0;

/// Opens the page, and checks `host`, or every table if that is empty.
pub(super) fn offer(scene: &Scene, host: &str) -> Button {
    let command = Command::CheckNetwork(host.to_owned());
    Button::new("examine", say!(scene, "doctor-open"), command).icon(Icon::Pulse)
}

/// On an alert that the network may be to blame for.
pub(super) fn offer_after(scene: &Scene, alert: &Alert) -> Option<El> {
    use Ending::*;
    let host = match alert {
        Alert::Ended(Unreachable { address, .. }) => address.to_string(),
        Alert::Ended(NoAnswer | NotATable | NothingFound) => scene.session.failed_at.clone(),
        Alert::Ended(CannotListen { .. }) | Alert::AtTable(peer::Trouble::CannotAnnounce(_)) => {
            String::new()
        }
        _ => return None,
    };
    Some(offer(scene, &host).tone(Tone::Blue).draw(scene))
}

pub(super) fn network_check(scene: &Scene, run: &CheckRun) -> El {
    let (body, pages) = match &run.result {
        None => (busy(scene, run.started), 1),
        Some(Ok(observations)) => report(scene, observations),
        Some(Err(cause)) => {
            let words = text(
                say!(scene, "doctor-failed", cause = fault(scene, cause)),
                20.0,
            );
            (column(0.0).with(words.wrap(900.0, Justify::Center)), 1)
        }
    };
    let board = panel("doctor-board", 1188.0)
        .style(|node| node.row_gap = px(12))
        .with(body.stretch().height(494.0))
        .with(again(scene, run, pages));
    dialog(scene, say!(scene, "doctor"), board)
}

fn busy(scene: &Scene, started: Instant) -> El {
    // One step a second shows progress, and lets the window sleep in between.
    let second = started.elapsed().as_secs();
    let next = Duration::from_secs(second + 1).as_secs_f32();
    let moving = scene.is_animated() && scene.within(started, next);
    let dot = |index: u64| {
        let lit = moving && second % 4 == index;
        (row(0.0).size(12.0, 12.0).pill()).fill(if lit { theme::GOLD } else { theme::sheen(0.12) })
    };
    (column(20.0).id("doctor-busy"))
        .with(icon(Icon::Wifi, 72.0).colour(theme::GOLD))
        .with(text(say!(scene, "doctor-busy"), 22.0).colour(theme::MUTED))
        .with(
            scene
                .is_animated()
                .then(|| row(12.0).with_all((0..4).map(dot))),
        )
}

/// With its number of pages. A list that has no more stays on its last.
fn report(scene: &Scene, observations: &Observations) -> (El, usize) {
    let findings = Findings::of(scene, observations);
    let lists = [
        (&findings.interfaces, INTERFACES_A_PAGE),
        (&findings.hosts, HOSTS_A_PAGE),
        (&findings.causes, CAUSES_A_PAGE),
    ];
    let pages = lists.map(|(list, most)| list.len().div_ceil(most).max(1));
    let [interfaces, hosts, causes] = [0, 1, 2].map(|index| {
        let ((list, most), page) = (lists[index], scene.page.min(pages[index] - 1));
        list.iter().enumerate().skip(page * most).take(most)
    });
    let facts = |key: &str, shown: Vec<&Finding>| {
        let none = shown.is_empty().then(|| {
            let words = text(say!(scene, format!("{key}-none")), 17.0);
            line(mark(Mark::Neutral, 22.0)).with(words)
        });
        section(say!(scene, key))
            .with(none)
            .with_all(shown.into_iter().map(fact))
    };
    let own = facts("doctor-interfaces", interfaces.map(|(_, it)| it).collect());
    let own = own.with(fact(&findings.port));
    let tables = facts("doctor-hosts", hosts.map(|(_, it)| it).collect());
    let (left, right) = match &findings.preface {
        None => (own, tables),
        Some(preface) => (
            column(12.0)
                .justify(JustifyContent::Start)
                .with(own)
                .with(tables),
            section(preface.clone()).with_all(causes.map(|(index, it)| cause(index, it))),
        ),
    };
    let columns = row(20.0)
        .stretch()
        .justify(JustifyContent::Start)
        .align(AlignItems::Start);
    let body = (column(14.0).justify(JustifyContent::Start))
        .with(verdict(scene, observations, &findings.verdict))
        .with(
            columns
                .with(left.width(FACTS_WIDTH))
                .with(right.width(CAUSES_WIDTH)),
        );
    (body, pages.into_iter().fold(1, usize::max))
}

fn verdict(scene: &Scene, observations: &Observations, finding: &Finding) -> El {
    let diagnosis = observations.diagnosis();
    let open = matches!(diagnosis.verdict, Verdict::Healthy | Verdict::ByAddressOnly);
    let address = diagnosis
        .address
        .filter(|_| open && scene.session.connection.is_none());
    let join = address.map(|address| {
        let join = Command::Start(StartMode::Recent(address.to_string()));
        let join = Button::new("doctor-join", say!(scene, "tables-join"), join);
        join.tone(Tone::Gold).size(132.0, 46.0).draw(scene)
    });
    let (headline, advice) = (&finding.subject, &finding.remark);
    let words = (column(2.0).grow().align(AlignItems::Start))
        .with(text(headline, 24.0).bold().colour(theme::PALE_GOLD))
        .with(text(advice, 17.0).wrap(880.0, Justify::Left));
    (well(16.0).height(84.0).border(1.5, colour(finding.mark)))
        .with(mark(finding.mark, 40.0))
        .with(words)
        .with(join)
        .speaks(Role::Alert, headline)
        .id(format!("verdict-{}", diagnosis.verdict.name()))
}

fn section(title: String) -> El {
    let title = text(&title, 17.0)
        .bold()
        .colour(theme::GOLD)
        .speaks(Role::Heading, title);
    (column(6.0).stretch().align(AlignItems::Start))
        .justify(JustifyContent::Start)
        .with(title)
}

fn line(sign: El) -> El {
    row(10.0)
        .stretch()
        .justify(JustifyContent::Start)
        .with(sign)
}

fn fact(finding: &Finding) -> El {
    line(mark(finding.mark, 22.0)).with(two_lines(finding, 17.0, FACTS_WIDTH - 32.0))
}

fn cause(index: usize, finding: &Finding) -> El {
    let ground = if index == 0 {
        theme::GOLD
    } else {
        theme::MUTED
    };
    (well(14.0).justify(JustifyContent::Start))
        .with(tag((index + 1).to_string(), 16.0, theme::INK, ground))
        .with(two_lines(finding, 18.0, CAUSES_WIDTH - 80.0))
        .speaks(Role::ListItem, &finding.subject)
        .id(format!("cause-{index}"))
}

fn two_lines(finding: &Finding, size: f32, width: f32) -> El {
    let remark = text(&finding.remark, size - 2.0).colour(theme::MUTED);
    (column(0.0).width(width).align(AlignItems::Start))
        .with(text(&finding.subject, size).wrap(width, Justify::Left))
        .with(remark.wrap(width, Justify::Left))
}

fn mark(mark: Mark, size: f32) -> El {
    let sign = match mark {
        Mark::Good => Icon::Check,
        Mark::Neutral => Icon::Info,
        Mark::Bad => Icon::Warning,
    };
    icon(sign, size).colour(colour(mark))
}

fn colour(mark: Mark) -> Color {
    match mark {
        Mark::Good => theme::JADE,
        Mark::Neutral => theme::SKY,
        Mark::Bad => theme::ALARM,
    }
}

fn again(scene: &Scene, run: &CheckRun, pages: usize) -> El {
    let firewall = cfg!(windows).then(|| {
        let label = say!(scene, "doctor-open-firewall");
        Button::new("open-firewall", label, Command::OpenFirewall)
    });
    let field = text_field(
        scene,
        "doctor-address",
        Field::HostToCheck,
        say!(scene, "doctor-address"),
        &run.host,
        360.0,
    );
    let again = Button::new(
        "doctor-again",
        say!(scene, "doctor-again"),
        Command::CheckTypedHost,
    );
    let again = again.tone(Tone::Blue).icon(Icon::Again).size(158.0, 46.0);
    (row(12.0).stretch())
        .with(field)
        .with(again.draw(scene).hotkey(Hotkey::Enter))
        .with(firewall.map(|it| it.size(0.0, 46.0).draw(scene)))
        .with(row(0.0).grow())
        .with(pager(scene, scene.page.min(pages - 1), pages))
}
