//! What the network check found, in the words of `doctor.ftl`, which the window and `doudizhu doctor` both show.

use peer::DEFAULT_PORT;
use peer::doctor::{
    Cause, Interface, InterfaceKind, Multicast, Observations, Port, ProbeResult, ProbedHost,
    Verdict,
};
use presentation::{Translations, say};
use rules::Named;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Mark {
    Good,
    Neutral,
    Bad,
}

/// What was looked at, and what was seen.
pub(crate) struct Finding {
    pub(crate) mark: Mark,
    pub(crate) subject: String,
    pub(crate) remark: String,
}

pub(crate) struct Findings {
    pub(crate) interfaces: Vec<Finding>,
    pub(crate) port: Finding,
    pub(crate) hosts: Vec<Finding>,
    pub(crate) verdict: Finding,
    /// Says how sure the causes are.
    pub(crate) preface: Option<String>,
    /// Each with its remedy.
    pub(crate) causes: Vec<Finding>,
}

impl Findings {
    pub(crate) fn of(texts: &Translations, observations: &Observations) -> Findings {
        let causes = observations.diagnosis().causes;
        let interfaces = observations.interfaces().iter();
        Findings {
            interfaces: interfaces.map(|it| interface(texts, it)).collect(),
            port: port(texts, observations.port),
            hosts: observations
                .hosts
                .iter()
                .map(|it| host(texts, it))
                .collect(),
            verdict: verdict(texts, observations),
            preface: match causes.len() {
                0 => None,
                1 => Some(say!(texts, "doctor-causes-one")),
                _ => Some(say!(texts, "doctor-causes-several")),
            },
            causes: causes.iter().map(|&it| cause(texts, it)).collect(),
        }
    }
}

fn verdict(texts: &Translations, observations: &Observations) -> Finding {
    let diagnosis = observations.diagnosis();
    let name = diagnosis.verdict.name();
    let failed = matches!(diagnosis.verdict, Verdict::NoTable | Verdict::CannotJoin);
    let advised = match diagnosis.causes.first().filter(|_| failed) {
        Some(Cause::NoNetwork | Cause::OwnFirewall | Cause::Vpn) => "here",
        _ => name,
    };
    let address = diagnosis
        .address
        .map_or_else(String::new, |it| it.to_string());
    Finding {
        mark: match diagnosis.verdict {
            Verdict::Healthy => Mark::Good,
            Verdict::OwnTable | Verdict::ByAddressOnly | Verdict::NoTable => Mark::Neutral,
            Verdict::CannotJoin => Mark::Bad,
        },
        subject: say!(texts, format!("doctor-verdict-{name}"), address = &address),
        remark: say!(
            texts,
            format!("doctor-verdict-{advised}-advice"),
            address = &address
        ),
    }
}

fn cause(texts: &Translations, cause: Cause) -> Finding {
    Finding {
        mark: Mark::Bad,
        subject: say!(texts, format!("doctor-cause-{}", cause.name())),
        remark: say!(texts, format!("doctor-cause-{}-advice", cause.name())),
    }
}

fn interface(texts: &Translations, (interface, multicast): &(Interface, Multicast)) -> Finding {
    let (mark, remark) = match (interface.kind, multicast) {
        (_, Multicast::Works) => (Mark::Good, multicast.name()),
        // No friend is expected on such a network.
        (InterfaceKind::Vpn | InterfaceKind::Virtual, _) => (Mark::Neutral, "unused"),
        (_, Multicast::Alone) => (Mark::Neutral, multicast.name()),
        (_, Multicast::Blocked) => (Mark::Bad, multicast.name()),
    };
    let key = format!("doctor-interface-{}", interface.kind.name());
    let address = format!("{}/{}", interface.address, interface.prefix);
    Finding {
        mark,
        subject: say!(texts, key, name = &interface.name, address = address),
        remark: say!(texts, format!("doctor-multicast-{remark}")),
    }
}

fn port(texts: &Translations, port: Port) -> Finding {
    let number = port.number().unwrap_or(DEFAULT_PORT);
    Finding {
        mark: port.number().map_or(Mark::Bad, |_| Mark::Good),
        subject: say!(texts, "doctor-port-number", port = number),
        remark: say!(
            texts,
            format!("doctor-port-{}", port.name()),
            usual = DEFAULT_PORT
        ),
    }
}

fn host(texts: &Translations, host: &ProbedHost) -> Finding {
    let address = host.address.to_string();
    let key = format!("doctor-answer-{}", host.answer.name());
    Finding {
        mark: match host.answer {
            ProbeResult::Game => Mark::Good,
            _ => Mark::Bad,
        },
        subject: match &host.name {
            Some(name) => say!(
                texts,
                "doctor-host-named",
                name = name.as_str(),
                address = address
            ),
            None => say!(texts, "doctor-host-unheard", address = address),
        },
        remark: match host.answer {
            ProbeResult::OtherVersion(theirs) => {
                say!(texts, key, theirs = theirs, ours = room::WIRE_VERSION)
            }
            _ => say!(texts, key),
        },
    }
}
