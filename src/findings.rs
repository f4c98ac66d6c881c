//! What the network check found and what the system said, in the words of `doctor.ftl`, which the
//! window and `doudizhu doctor` both show.

use peer::doctor::{
    Cause, Interface, InterfaceKind, Multicast, Observations, Port, ProbeResult, ProbedHost,
    Verdict,
};
use peer::{DEFAULT_PORT, Fault, FaultKind};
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

/// The cause of a system's error.
pub(crate) fn fault(texts: &Translations, fault: &Fault) -> String {
    let key = format!("fault-{}", fault.kind.name());
    match (fault.kind, &fault.file) {
        // Its own words name the file.
        (FaultKind::Other, _) => say!(texts, key, words = fault.to_string()),
        (_, None) => say!(texts, key),
        (_, Some(file)) => {
            let (file, cause) = (file.display().to_string(), say!(texts, key));
            say!(texts, "fault-of-file", file = file, cause = cause)
        }
    }
}

/// A host's address, with the adapter that it belongs to.
#[cfg(feature = "gui")]
pub(crate) fn own_address(texts: &Translations, own: &peer::OwnAddress) -> String {
    let address = own.address.to_string();
    match &own.adapter {
        Some(adapter) => {
            let key = format!("own-address-{}", adapter.kind.name());
            say!(texts, key, address = address, name = &adapter.name)
        }
        None if own.address.ip().is_loopback() => {
            say!(texts, "own-address-loopback", address = address)
        }
        None => address,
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

#[cfg(test)]
mod tests {
    use std::io;

    use presentation::Language;
    use strum::VariantNames;

    use super::*;

    #[test]
    fn a_systems_error_is_told_in_the_players_language() {
        let texts = Translations::new(Language::Simplified);
        let refused = io::Error::from(io::ErrorKind::ConnectionRefused);
        assert_eq!(fault(&texts, &(&refused).into()), "对方电脑拒绝了连接。");
        let full = store::Error::Io {
            path: "match.log".into(),
            cause: io::ErrorKind::StorageFull.into(),
        };
        assert_eq!(fault(&texts, &(&full).into()), "match.log：磁盘已满。");
        let odd = io::Error::other("error 42");
        assert_eq!(
            fault(&texts, &(&odd).into()),
            "系统报告了一个错误：error 42"
        );
    }

    #[test]
    fn every_fault_cause_and_adapter_has_its_words() {
        let texts = Translations::new(Language::English);
        for (prefix, names) in [
            ("fault", FaultKind::VARIANTS),
            ("doctor-cause", Cause::VARIANTS),
            ("own-address", InterfaceKind::VARIANTS),
        ] {
            for name in names {
                assert!(texts.knows(&format!("{prefix}-{name}")), "{prefix}-{name}");
            }
        }
    }
}
