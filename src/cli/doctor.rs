//! `doudizhu doctor`.

use std::io::ErrorKind;
use std::sync::mpsc;

use peer::Target;
use peer::doctor::{Doctor, Observations, ProbeResult};
use rules::Named;
use serde_json::{Value, json};

use super::lines;
use crate::Failure;
use crate::findings::{Finding, Findings, Mark, Phrase};

/// Each message is one line, with plain arguments.
const WORDS: &str = include_str!("../../assets/locales/en/doctor.ftl");

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The host to try: address[:port], or a name
    #[arg(value_parser = Target::typed)]
    host: Option<Target>,
    /// One JSON object
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(options: Options) -> Result<(), Failure> {
    let (sender, done) = mpsc::channel();
    let _doctor = Doctor::start(options.host, move |checkup| drop(sender.send(checkup)));
    let checkup = (done.recv()?).map_err(|cause| format!("cannot examine the network: {cause}"))?;
    let report = match options.json {
        true => object(&checkup).to_string(),
        false => prose(&Findings::of(&checkup)),
    };
    match lines::write(&report) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

fn object(checkup: &Observations) -> Value {
    let interfaces = checkup.interfaces().iter().map(|(interface, multicast)| {
        json!({
            "name": interface.name,
            "address": interface.address,
            "prefix": interface.prefix,
            "kind": interface.kind.name(),
            "multicast": multicast.name(),
        })
    });
    let hosts = checkup.hosts.iter().map(|host| {
        json!({
            "address": host.address,
            "name": host.name,
            "listed": host.listed,
            "through": host.through.as_ref().map(|interface| &interface.name),
            "answer": host.answer.name(),
            "wire": match host.answer {
                ProbeResult::Game => Some(room::WIRE_VERSION),
                ProbeResult::OtherVersion(theirs) => Some(theirs),
                _ => None,
            },
        })
    });
    let diagnosis = checkup.diagnosis();
    json!({
        "event": "checkup",
        "version": env!("CARGO_PKG_VERSION"),
        "wire": room::WIRE_VERSION,
        "interfaces": Value::from_iter(interfaces),
        "port": checkup.port.number(),
        "hosts": Value::from_iter(hosts),
        "verdict": diagnosis.verdict.name(),
        "address": diagnosis.address,
        "causes": Value::from_iter(diagnosis.causes.iter().map(|cause| cause.name())),
    })
}

fn prose(findings: &Findings) -> String {
    let line = |finding: &Finding| {
        let mark = match finding.mark {
            Mark::Good => "ok",
            Mark::Neutral => "--",
            Mark::Bad => "!!",
        };
        format!(
            "  {mark} {}: {}",
            say(&finding.subject),
            say(&finding.remark)
        )
    };
    let section = |title: &str, findings: &[Finding]| {
        let mut lines = vec![words(title).to_owned()];
        lines.extend(findings.iter().map(line));
        if findings.is_empty() {
            lines.push(format!("  -- {}", words(&format!("{title}-none"))));
        }
        lines
    };
    let mut lines = section("doctor-interfaces", &findings.interfaces);
    lines.push(line(&findings.port));
    lines.extend(section("doctor-hosts", &findings.hosts));
    let verdict = &findings.verdict;
    lines.push(format!(
        "\n{}\n{}",
        say(&verdict.subject),
        say(&verdict.remark)
    ));
    lines.extend(findings.preface.iter().map(|it| format!("\n{}", say(it))));
    for cause in &findings.causes {
        lines.push(format!(
            "  * {}\n    {}",
            say(&cause.subject),
            say(&cause.remark)
        ));
    }
    lines.join("\n")
}

fn words(key: &str) -> &str {
    let mut lines = WORDS.lines();
    (lines.find_map(|line| line.strip_prefix(key)?.strip_prefix(" = "))).unwrap_or(key)
}

/// In one pass, so that a table's name is never read as an argument.
fn say(phrase: &Phrase) -> String {
    let fill = |piece: &str| match piece.split_once(" }") {
        Some((name, rest)) => {
            let argument = phrase.arguments.iter().find(|(it, _)| *it == name);
            format!("{}{rest}", argument.map_or(name, |(_, value)| value))
        }
        None => piece.to_owned(),
    };
    words(&phrase.key).split("{ $").map(fill).collect()
}
