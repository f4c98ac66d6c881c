//! From what was seen to its likely causes. Causes that look alike from here are all named.

use std::net::{IpAddr, SocketAddr};

use strum::{IntoStaticStr, VariantNames};

use super::{InterfaceKind, Multicast, Observations, Port, ProbeResult, ProbedHost, Sought};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Diagnosis {
    pub verdict: Verdict,
    /// Of the host that the verdict is about.
    pub address: Option<SocketAddr>,
    /// The likeliest first.
    pub causes: Vec<Cause>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Verdict {
    Healthy,
    /// The table is this machine's own, so nothing shows whether others can get in.
    OwnTable,
    /// The game answers, but its table is not in the list.
    ByAddressOnly,
    CannotJoin,
    NoTable,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Cause {
    NoNetwork,
    NotHosting,
    WrongAddress,
    OwnFirewall,
    HostFirewall,
    /// The Wi-Fi keeps its clients apart.
    Isolation,
    Vpn,
    OtherSubnet,
    OtherVersion,
    OtherProgram,
    /// Announcements are lost between the host and here.
    NoMulticast,
    /// The address is one of IPv6, which this machine or the host's game does not use.
    NoIpv6,
}

/// The causes whose condition holds, in order.
fn those<const N: usize>(causes: [(Cause, bool); N]) -> Vec<Cause> {
    let held = causes.into_iter().filter(|&(_, holds)| holds);
    held.map(|(cause, _)| cause).collect()
}

impl Observations {
    pub fn diagnosis(&self) -> Diagnosis {
        let host = match self.sought {
            Sought::FirstHost => self.hosts.first(),
            Sought::UnknownName => None,
            // The user runs this because something fails, so a table that fails is the one to
            // explain.
            Sought::AnyTable => (self.hosts.iter()).min_by_key(|host| {
                (
                    host.answer == ProbeResult::Game,
                    self.is_own(host.address.ip()),
                    host.listed,
                )
            }),
        };
        let (verdict, causes) = match host {
            None => (Verdict::NoTable, self.why_no_table()),
            Some(host) if host.answer != ProbeResult::Game => {
                (Verdict::CannotJoin, self.why_not(host))
            }
            // A guest listens too, ready to take over.
            Some(_) if self.port == Port::Denied => (Verdict::CannotJoin, vec![Cause::OwnFirewall]),
            Some(host) if self.is_own(host.address.ip()) => (Verdict::OwnTable, self.own_faults()),
            Some(host) if !host.listed => (Verdict::ByAddressOnly, self.why_unlisted(host)),
            Some(_) => (Verdict::Healthy, Vec::new()),
        };
        Diagnosis {
            verdict,
            address: host.map(|host| host.address),
            causes,
        }
    }

    fn why_no_table(&self) -> Vec<Cause> {
        use Cause::*;
        let own = self.own_faults();
        if !own.is_empty() {
            return own;
        }
        let alone = self.is_alone();
        those([
            (WrongAddress, self.sought == Sought::UnknownName),
            (NotHosting, true),
            (Vpn, self.has(InterfaceKind::Vpn)),
            (Isolation, alone),
            (HostFirewall, true),
            (OtherSubnet, true),
            // Some routers answer for themselves on a network that keeps its clients apart.
            (Isolation, !alone),
        ])
    }

    fn why_unlisted(&self, host: &ProbedHost) -> Vec<Cause> {
        let elsewhere = self.detours(host);
        match self.own_faults() {
            _ if !elsewhere.is_empty() => elsewhere,
            own if !own.is_empty() && own != [Cause::NoNetwork] => own,
            // Guests answer too, and announce nothing.
            _ => vec![Cause::NoMulticast, Cause::NotHosting],
        }
    }

    fn why_not(&self, host: &ProbedHost) -> Vec<Cause> {
        use Cause::*;
        let ip = host.address.ip();
        let mut causes = match host.answer {
            ProbeResult::Game | ProbeResult::OtherVersion(_) => return vec![OtherVersion],
            // A proxy takes every call, wherever it was meant for.
            ProbeResult::OtherProgram => {
                those([(Vpn, host.is_through_vpn()), (OtherProgram, true)])
            }
            ProbeResult::Unreachable if self.lacks_ipv6_for(ip) => vec![NoIpv6],
            ProbeResult::Refused => those([
                // An older game, or one that is bound to an IPv4 address, listens on IPv4 alone.
                (
                    NoIpv6,
                    ip.is_ipv6() && self.hosts.iter().any(|it| it.listed),
                ),
                (NotHosting, host.name.is_none()),
                (
                    NoIpv6,
                    ip.is_ipv6() && self.hosts.iter().all(|it| !it.listed),
                ),
                (Vpn, host.is_through_vpn()),
                (HostFirewall, !self.is_own(ip)),
                (OwnFirewall, self.is_own(ip)),
            ]),
            ProbeResult::Forbidden => self.blockers(),
            ProbeResult::Silence | ProbeResult::Unreachable => self.why_no_answer(host),
        };
        causes.extend(host.announces_other_version.then_some(OtherVersion));
        causes
    }

    fn why_no_answer(&self, host: &ProbedHost) -> Vec<Cause> {
        use Cause::*;
        let ip = host.address.ip();
        let heard = host.name.is_some() || self.survey.senders.contains(&ip);
        let (mut detours, own) = (self.detours(host), self.own_faults());
        if self.is_own(ip) {
            return self.blockers();
        } else if own == [NoNetwork] && !self.is_near(ip) {
            return own;
        } else if !detours.is_empty() {
            detours.extend((!heard).then_some(WrongAddress));
            return detours;
        }
        // Silence means that a machine has the address, since otherwise it would be unreachable.
        // Windows, though, reports silence either way, and some firewalls claim that there is no
        // way through.
        let silent = host.answer == ProbeResult::Silence;
        let (blocked, vpn) = (own.contains(&OwnFirewall), self.has(InterfaceKind::Vpn));
        those([
            (Vpn, blocked && vpn),
            (OwnFirewall, blocked),
            (HostFirewall, silent || heard),
            (Isolation, !heard && self.is_alone()),
            (WrongAddress, !heard),
            (Isolation, if heard { !silent } else { !self.is_alone() }),
            (HostFirewall, !silent && !heard),
            (Vpn, !blocked && vpn),
        ])
    }

    /// Why calls to the host do not go straight across this network.
    fn detours(&self, host: &ProbedHost) -> Vec<Cause> {
        those([
            (Cause::Vpn, host.is_through_vpn()),
            (Cause::OtherSubnet, !self.is_near(host.address.ip())),
        ])
    }

    /// What is wrong with this machine, whoever the host is.
    fn own_faults(&self) -> Vec<Cause> {
        if self.lans().next().is_none() {
            vec![Cause::NoNetwork]
        } else if self.port == Port::Denied || self.is_multicast_blocked() {
            self.blockers()
        } else {
            Vec::new()
        }
    }

    /// A VPN often comes with a firewall of its own.
    fn blockers(&self) -> Vec<Cause> {
        those([
            (Cause::Vpn, self.has(InterfaceKind::Vpn)),
            (Cause::OwnFirewall, true),
        ])
    }

    /// An adapter that hears other machines counts as a LAN, whatever its name: Hyper-V renames the
    /// real one.
    fn lans(&self) -> impl Iterator<Item = Multicast> {
        self.interfaces().iter().filter_map(|&(ref it, multicast)| {
            (it.kind == InterfaceKind::Lan || multicast == Multicast::Works).then_some(multicast)
        })
    }

    fn is_multicast_blocked(&self) -> bool {
        let mut lans = self.lans().peekable();
        lans.peek().is_some() && lans.all(|multicast| multicast == Multicast::Blocked)
    }

    fn is_alone(&self) -> bool {
        self.lans().all(|multicast| multicast != Multicast::Works)
    }

    fn has(&self, kind: InterfaceKind) -> bool {
        self.interfaces().iter().any(|(it, _)| it.kind == kind)
    }

    pub(super) fn is_own(&self, ip: IpAddr) -> bool {
        ip.is_loopback() || self.survey.all_interfaces().any(|it| it.address == ip)
    }

    fn is_near(&self, ip: IpAddr) -> bool {
        (self.survey.all_interfaces()).any(|it| it.shares_subnet_with(ip))
    }

    /// A link-local address, which nearly every adapter has, reaches only its like.
    fn lacks_ipv6_for(&self, ip: IpAddr) -> bool {
        let is_routable = |ip| matches!(ip, IpAddr::V6(ip) if !ip.is_unicast_link_local());
        let mut own = self.survey.all_interfaces();
        ip.is_ipv6() && !self.is_near(ip) && !own.any(|it| is_routable(it.address))
    }
}

impl ProbedHost {
    fn is_through_vpn(&self) -> bool {
        (self.through.as_ref()).is_some_and(|it| it.kind == InterfaceKind::Vpn)
    }
}
