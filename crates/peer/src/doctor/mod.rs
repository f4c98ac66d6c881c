//! Why a table cannot be found or joined: what is seen of the network, and what that points to.

mod diagnosis;

use std::net::{Ipv4Addr, SocketAddr};

use net::{DEFAULT_PORT, Survey};
use room::{TableName, WIRE_VERSION};
use strum::{IntoStaticStr, VariantNames};
use tokio::sync::watch;
use tokio::task::JoinSet;

use crate::target::label_at;
use crate::worker::Worker;
use crate::{Ending, Fault, Listen, Listing, Target, listing};

pub use diagnosis::{Cause, Diagnosis, Verdict};
pub use net::{Interface, InterfaceKind, Multicast, ProbeResult};

/// No more tables than this are tried, each at no more than that many addresses.
const MOST_TABLES: usize = 16;
const MOST_ADDRESSES: usize = 4;

/// Examines the network for some seconds, unless it is dropped sooner.
pub struct Doctor {
    _worker: Worker,
}

impl Doctor {
    /// `done` gets the observations, or the system's reason why there are none.
    pub fn start(
        host: Option<Target>,
        done: impl FnOnce(Result<Observations, Fault>) + Send + 'static,
    ) -> Doctor {
        let worker = Worker::start(
            "doctor",
            done,
            async |done, stop| {
                tokio::select! {
                    _ = stop => {}
                    observations = examine(host) => done(Ok(observations)),
                }
            },
            |done, error| done(Err((&error).into())),
        );
        Doctor { _worker: worker }
    }
}

#[derive(Debug, Clone)]
pub struct Observations {
    pub port: Port,
    /// The host that was asked about first, and then the other tables that were heard.
    pub hosts: Vec<ProbedHost>,
    sought: Sought,
    survey: Survey,
}

/// Where a table would listen. Only another machine can tell whether a firewall lets calls in.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Port {
    Usual,
    /// The usual one is in use.
    Other(u16),
    /// A table on this machine already listens there.
    Hosting(u16),
    Denied,
}

#[derive(Debug, Clone)]
pub struct ProbedHost {
    /// Where the game answered, or else the likeliest of its addresses.
    pub address: SocketAddr,
    pub answer: ProbeResult,
    /// Of its table, if that was heard.
    pub name: Option<TableName>,
    /// Its table is in the list that a player sees.
    pub listed: bool,
    /// The interface that calls to it leave by.
    pub through: Option<Interface>,
    announces_other_version: bool,
}

/// What the user asked about: no host, the first of `hosts`, or a name that was not found.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Sought {
    AnyTable,
    FirstHost,
    UnknownName,
}

impl Observations {
    /// The likeliest to reach other players first.
    pub fn interfaces(&self) -> &[(Interface, Multicast)] {
        &self.survey.interfaces
    }
}

impl Port {
    pub fn number(self) -> Option<u16> {
        match self {
            Port::Usual => Some(DEFAULT_PORT),
            Port::Other(number) | Port::Hosting(number) => Some(number),
            Port::Denied => None,
        }
    }

    fn find() -> Port {
        let listener = net::bind((Ipv4Addr::UNSPECIFIED, DEFAULT_PORT).into());
        match listener.and_then(|listener| listener.local_addr()) {
            Ok(bound) if bound.port() == DEFAULT_PORT => Port::Usual,
            Ok(bound) => Port::Other(bound.port()),
            Err(_) => Port::Denied,
        }
    }
}

async fn examine(host: Option<Target>) -> Observations {
    let port = Port::find();
    let asking = async {
        match host?.resolve(Listen::lan().search()).await {
            Ok(addresses) => Some(try_each(addresses).await),
            Err(Ending::SeveralFound(_)) => None,
            Err(_) => Some(None),
        }
    };
    let (asked, (survey, tables)) = tokio::join!(asking, try_tables());
    let host = |(answer, address): Tried, table: Option<&ProbedTable>| {
        let from = net::route_to(address);
        ProbedHost {
            address,
            answer,
            name: table.map(|table| table.listing.name.clone()),
            listed: table.is_some_and(|table| table.listed),
            through: (survey.all_interfaces().find(|it| from == Some(it.address))).cloned(),
            announces_other_version: table.is_some_and(|table| table.listing.version.is_ne()),
        }
    };
    let (sought, first) = match asked {
        None => (Sought::AnyTable, None),
        Some(None) => (Sought::UnknownName, None),
        Some(tried) => (Sought::FirstHost, tried),
    };
    // Tables are listed by their IPv4 addresses, so one that answers by IPv6 is known by its id.
    let label = match first {
        Some((ProbeResult::Game, at)) if at.is_ipv6() => label_at(&[at]).await.ok(),
        _ => None,
    };
    let is_asked = |ProbedTable { listing, .. }: &&ProbedTable| {
        first.is_some_and(|(_, at)| listing.addresses.contains(&at))
            || label.as_deref() == Some(listing.id().as_bytes())
    };
    let first = first.map(|tried| host(tried, tables.iter().find(is_asked)));
    let others = tables.iter().filter(|table| !is_asked(table));
    let others = others.map(|table| host(table.tried, Some(table)));
    let mut observations = Observations {
        port,
        hosts: first.into_iter().chain(others).collect(),
        sought,
        survey,
    };
    let open = observations
        .hosts
        .iter()
        .filter(|it| it.answer == ProbeResult::Game);
    if let Some(own) = open
        .map(|it| it.address)
        .find(|it| observations.is_own(it.ip()))
    {
        observations.port = Port::Hosting(own.port());
    }
    observations
}

type Tried = (ProbeResult, SocketAddr);

struct ProbedTable {
    listing: Listing,
    listed: bool,
    tried: Tried,
}

/// Searches as a player's list does, beside a survey that also hears what the search passes over.
async fn try_tables() -> (Survey, Vec<ProbedTable>) {
    let (sender, listed) = watch::channel(Vec::new());
    let searching = async {
        listing::watch(Listen::lan().search(), |listings| {
            drop(sender.send_replace(listings))
        })
        .await;
        std::future::pending().await
    };
    let survey = tokio::select! {
        survey = Survey::take() => survey,
        never = searching => never,
    };
    let listed = listed.borrow().clone();
    let mut overheard = Listing::all(&survey.discovered);
    overheard.retain(|heard| listed.iter().all(|it| it.id() != heard.id()));
    let all = (listed.into_iter().map(|listing| (listing, true)))
        .chain(overheard.into_iter().map(|listing| (listing, false)));
    let trials = all.take(MOST_TABLES).map(async |(listing, listed)| {
        let tried = try_each(listing.addresses.clone()).await?;
        Some(ProbedTable {
            listing,
            listed,
            tried,
        })
    });
    let tables = JoinSet::from_iter(trials).join_all().await;
    let mut tables: Vec<_> = tables.into_iter().flatten().collect();
    tables.sort_by_key(|table| table.tried.1);
    (survey, tables)
}

/// Probes each address in turn, as joining does, until the game answers. If it never does, the
/// result is that of the first address.
async fn try_each(addresses: Vec<SocketAddr>) -> Option<Tried> {
    let mut first = None;
    for address in addresses.into_iter().take(MOST_ADDRESSES) {
        let answer = net::probe(address, WIRE_VERSION).await;
        if matches!(answer, ProbeResult::Game | ProbeResult::OtherVersion(_)) {
            return Some((answer, address));
        }
        first.get_or_insert((answer, address));
    }
    first
}
