//! `doudizhu doctor`.

use std::io::ErrorKind;
use std::net::{IpAddr, SocketAddr};
use std::sync::mpsc;

use peer::doctor::{Doctor, Observations, ProbeResult};
use presentation::{Language, Translations, say};
use rules::Named;
use serde::Serialize;
use store::{Home, SettingsFile};

use super::lines;
use crate::Failure;
use crate::findings::{Finding, Findings, Mark, fault};

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The host to try: address[:port], a name, or a whole invitation
    host: Vec<String>,
    /// One JSON object
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(options: Options) -> Result<(), Failure> {
    let host = super::invitation(&options.host)?.map(|it| it.target);
    let texts = Translations::new(language());
    let (sender, done) = mpsc::channel();
    let _doctor = Doctor::start(host, move |observations| drop(sender.send(observations)));
    let observations = (done.recv()?)
        .map_err(|cause| say!(texts, "doctor-failed", cause = fault(&texts, &cause)))?;
    let text = match options.json {
        true => serde_json::to_string(&Report::of(&observations))?,
        false => prose(&texts, &observations),
    };
    match lines::write(&text) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

/// The player's. Settings that cannot be read need not stop the check.
fn language() -> Language {
    let chosen = |home| SettingsFile::new(&home).load().0.language;
    (Home::find().ok().and_then(chosen)).unwrap_or_else(Language::of_system)
}

#[derive(Serialize)]
#[serde(tag = "event", rename = "checkup")]
struct Report<'a> {
    version: &'static str,
    wire: u16,
    interfaces: Vec<InterfaceReport<'a>>,
    port: Option<u16>,
    hosts: Vec<HostReport<'a>>,
    verdict: &'static str,
    address: Option<SocketAddr>,
    causes: Vec<&'static str>,
}

#[derive(Serialize)]
struct InterfaceReport<'a> {
    name: &'a str,
    address: IpAddr,
    prefix: u8,
    kind: &'static str,
    multicast: &'static str,
}

#[derive(Serialize)]
struct HostReport<'a> {
    address: SocketAddr,
    name: Option<&'a room::TableName>,
    listed: bool,
    through: Option<&'a str>,
    answer: &'static str,
    wire: Option<u16>,
}

impl Report<'_> {
    fn of(observations: &Observations) -> Report<'_> {
        let interfaces =
            (observations.interfaces().iter()).map(|(interface, multicast)| InterfaceReport {
                name: &interface.name,
                address: interface.address,
                prefix: interface.prefix,
                kind: interface.kind.name(),
                multicast: multicast.name(),
            });
        let hosts = observations.hosts.iter().map(|host| HostReport {
            address: host.address,
            name: host.name.as_ref(),
            listed: host.listed,
            through: host.through.as_ref().map(|interface| &*interface.name),
            answer: host.answer.name(),
            wire: match host.answer {
                ProbeResult::Game => Some(room::WIRE_VERSION),
                ProbeResult::OtherVersion(theirs) => Some(theirs),
                _ => None,
            },
        });
        let diagnosis = observations.diagnosis();
        Report {
            version: env!("CARGO_PKG_VERSION"),
            wire: room::WIRE_VERSION,
            interfaces: interfaces.collect(),
            port: observations.port.number(),
            hosts: hosts.collect(),
            verdict: diagnosis.verdict.name(),
            address: diagnosis.address,
            causes: diagnosis.causes.iter().map(|cause| cause.name()).collect(),
        }
    }
}

fn prose(texts: &Translations, observations: &Observations) -> String {
    let findings = Findings::of(texts, observations);
    let line = |finding: &Finding| {
        let mark = match finding.mark {
            Mark::Good => "ok",
            Mark::Neutral => "--",
            Mark::Bad => "!!",
        };
        format!("  {mark} {}: {}", finding.subject, finding.remark)
    };
    let section = |title: &str, findings: &[Finding]| {
        let mut lines = vec![say!(texts, title)];
        lines.extend(findings.iter().map(line));
        if findings.is_empty() {
            lines.push(format!("  -- {}", say!(texts, format!("{title}-none"))));
        }
        lines
    };
    let mut lines = section("doctor-interfaces", &findings.interfaces);
    lines.push(line(&findings.port));
    lines.extend(section("doctor-hosts", &findings.hosts));
    let verdict = &findings.verdict;
    lines.push(format!("\n{}\n{}", verdict.subject, verdict.remark));
    lines.extend(findings.preface.iter().map(|it| format!("\n{it}")));
    for cause in &findings.causes {
        lines.push(format!("  * {}\n    {}", cause.subject, cause.remark));
    }
    lines.join("\n")
}
