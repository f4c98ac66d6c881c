//! A checkup as phrases of `doctor.ftl`, which the window and `doudizhu doctor` both show.

use peer::DEFAULT_PORT;
use peer::doctor::{
    Cause, Interface, InterfaceKind, Multicast, Observations, Port, ProbeResult, ProbedHost,
    Verdict,
};
use rules::Named;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Mark {
    Good,
    Neutral,
    Bad,
}

pub(crate) struct Phrase {
    pub(crate) key: String,
    pub(crate) arguments: Vec<(&'static str, String)>,
}

/// What was looked at, and what was seen.
pub(crate) struct Finding {
    pub(crate) mark: Mark,
    pub(crate) subject: Phrase,
    pub(crate) remark: Phrase,
}

pub(crate) struct Findings {
    pub(crate) interfaces: Vec<Finding>,
    pub(crate) port: Finding,
    pub(crate) hosts: Vec<Finding>,
    pub(crate) verdict: Finding,
    /// Says how sure the causes are.
    pub(crate) preface: Option<Phrase>,
    /// Each with its remedy.
    pub(crate) causes: Vec<Finding>,
}

impl Findings {
    pub(crate) fn of(checkup: &Observations) -> Findings {
        let diagnosis = checkup.diagnosis();
        let address = diagnosis.address.map(|it| it.to_string());
        let mark = match diagnosis.verdict {
            Verdict::Healthy => Mark::Good,
            Verdict::OwnTable | Verdict::ByAddressOnly | Verdict::NoTable => Mark::Neutral,
            Verdict::CannotJoin => Mark::Bad,
        };
        let mut verdict = advised(mark, "verdict", diagnosis.verdict.name());
        let failed = matches!(diagnosis.verdict, Verdict::NoTable | Verdict::CannotJoin);
        let first = diagnosis.causes.first().filter(|_| failed);
        if let Some(Cause::NoNetwork | Cause::OwnFirewall | Cause::Vpn) = first {
            verdict.remark = phrase("verdict", "here-advice");
        }
        for phrase in [&mut verdict.subject, &mut verdict.remark] {
            (phrase.arguments).extend(address.clone().map(|it| ("address", it)));
        }
        let causes = diagnosis.causes.iter();
        Findings {
            interfaces: checkup.interfaces().iter().map(interface).collect(),
            port: port(checkup.port),
            hosts: checkup.hosts.iter().map(host).collect(),
            verdict,
            preface: match causes.len() {
                0 => None,
                1 => Some(phrase("causes", "one")),
                _ => Some(phrase("causes", "several")),
            },
            causes: (causes.map(|cause| advised(Mark::Bad, "cause", cause.name()))).collect(),
        }
    }
}

fn phrase(kind: &str, name: &str) -> Phrase {
    Phrase {
        key: format!("doctor-{kind}-{name}"),
        arguments: Vec::new(),
    }
}

impl Phrase {
    fn with(mut self, name: &'static str, value: impl ToString) -> Phrase {
        self.arguments.push((name, value.to_string()));
        self
    }
}

fn advised(mark: Mark, kind: &str, name: &str) -> Finding {
    Finding {
        mark,
        subject: phrase(kind, name),
        remark: phrase(kind, &format!("{name}-advice")),
    }
}

fn interface((interface, multicast): &(Interface, Multicast)) -> Finding {
    let (mark, remark) = match (interface.kind, multicast) {
        (_, Multicast::Works) => (Mark::Good, multicast.name()),
        // Nobody is expected there.
        (InterfaceKind::Vpn | InterfaceKind::Virtual, _) => (Mark::Neutral, "unused"),
        (_, Multicast::Alone) => (Mark::Neutral, multicast.name()),
        (_, Multicast::Blocked) => (Mark::Bad, multicast.name()),
    };
    Finding {
        mark,
        subject: (phrase("interface", interface.kind.name()))
            .with("name", &interface.name)
            .with(
                "address",
                format!("{}/{}", interface.address, interface.prefix),
            ),
        remark: phrase("multicast", remark),
    }
}

fn port(port: Port) -> Finding {
    let number = port.number().unwrap_or(DEFAULT_PORT);
    Finding {
        mark: port.number().map_or(Mark::Bad, |_| Mark::Good),
        subject: phrase("port", "number").with("port", number),
        remark: phrase("port", port.name()).with("usual", DEFAULT_PORT),
    }
}

fn host(host: &ProbedHost) -> Finding {
    let subject = match &host.name {
        Some(name) => phrase("host", "named").with("name", name),
        None => phrase("host", "unheard"),
    };
    let remark = phrase("answer", host.answer.name());
    Finding {
        mark: if host.answer == ProbeResult::Game {
            Mark::Good
        } else {
            Mark::Bad
        },
        subject: subject.with("address", host.address),
        remark: match host.answer {
            ProbeResult::OtherVersion(theirs) => remark
                .with("theirs", theirs)
                .with("ours", room::WIRE_VERSION),
            _ => remark,
        },
    }
}
