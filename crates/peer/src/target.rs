//! Which table to join, and where that is.

use std::fmt;
use std::net::SocketAddr;
use std::time::Duration;

use net::{Channel, DEFAULT_PORT, Identity, Search};
use room::{Code, Saved, WIRE_VERSION};
use tokio::net::lookup_host;
use tokio::sync::watch;
use tokio::time::{sleep, timeout};

use crate::{Ending, Listing, entropy, listing};

const SEARCH: Duration = Duration::from_secs(5);
/// After one table fits, how long others have to show that they do too.
const SECOND_LOOK: Duration = Duration::from_millis(700);
/// For one address of several, and for the last.
const BRIEF_PATIENCE: Duration = Duration::from_secs(2);
const LOOKUP: Duration = Duration::from_secs(3);

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Target(Kind);

#[derive(Debug, Clone, PartialEq, Eq)]
enum Kind {
    Addresses(Vec<SocketAddr>),
    /// A table's name, or else a machine's.
    Name(String),
    OnlyTable,
}

impl Target {
    pub(crate) fn named(name: &str) -> Target {
        Target(Kind::Name(name.to_owned()))
    }

    /// Whichever table is found, if there is only one.
    pub fn only_table() -> Target {
        Target(Kind::OnlyTable)
    }

    pub(crate) fn at(addresses: Vec<SocketAddr>) -> Target {
        Target(Kind::Addresses(addresses))
    }

    /// None for a name.
    pub(crate) fn addresses(&self) -> &[SocketAddr] {
        match &self.0 {
            Kind::Addresses(addresses) => addresses,
            Kind::Name(_) | Kind::OnlyTable => &[],
        }
    }

    pub(crate) async fn resolve(self, how: Search) -> Result<Vec<SocketAddr>, Ending> {
        match self.0 {
            Kind::Addresses(addresses) => Ok(addresses),
            Kind::OnlyTable => search(how, |_| true).await,
            Kind::Name(typed) => {
                let name = plain(&typed);
                match search(how, |listing| name == plain(listing.name.as_str())).await {
                    Err(Ending::NothingFound) => look_up(rules::normalise(&typed).trim())
                        .await
                        .ok_or(Ending::NothingFound),
                    found => found,
                }
            }
        }
    }
}

/// The likeliest address, or the name.
impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Kind::Name(name) => name.fmt(f),
            _ => self.addresses().first().map_or(Ok(()), |it| it.fmt(f)),
        }
    }
}

impl From<&Listing> for Target {
    fn from(listing: &Listing) -> Target {
        Target::at(listing.addresses.clone())
    }
}

/// A name as it is compared: whole, whatever its case, width and spacing.
pub(crate) fn plain(name: &str) -> String {
    let mut name = rules::normalise(name).to_lowercase();
    name.retain(|letter| letter.is_whitespace() || !letter.is_control());
    Vec::from_iter(name.split_whitespace()).join(" ")
}

async fn search(how: Search, fits: impl Fn(&Listing) -> bool) -> Result<Vec<SocketAddr>, Ending> {
    let (sender, mut found) = watch::channel(Vec::new());
    let browsing = listing::watch(how, |mut listings| {
        listings.retain(&fits);
        sender.send_replace(listings);
    });
    let waiting = async {
        if timeout(SEARCH, found.wait_for(|listings| !listings.is_empty()))
            .await
            .is_ok()
        {
            sleep(SECOND_LOOK).await;
        }
    };
    tokio::select! {
        failure = browsing => return Err(Ending::System(failure.after("cannot search for tables"))),
        () = waiting => {}
    }
    match &found.borrow()[..] {
        [] => Err(Ending::NothingFound),
        [only] => Ok(only.addresses.clone()),
        several => Err(Ending::SeveralFound(several.to_vec())),
    }
}

async fn look_up(machine: &str) -> Option<Vec<SocketAddr>> {
    let (machine, port) = match machine.rsplit_once(':') {
        Some((machine, port)) => (machine, port.parse().ok()?),
        None => (machine, DEFAULT_PORT),
    };
    // The resolver would read a bare number as an address.
    machine.chars().find(char::is_ascii_alphabetic)?;
    let found = timeout(LOOKUP, lookup_host((machine, port)))
        .await
        .ok()?
        .ok()?;
    let mut addresses: Vec<_> = found.take(8).collect();
    addresses.sort_by_key(SocketAddr::is_ipv6);
    Some(addresses)
}

/// Which table answers there. It calls as nobody, and the table does not notice.
pub(crate) async fn label_at(addresses: &[SocketAddr]) -> Result<Vec<u8>, Ending> {
    let nobody = Identity {
        secret: entropy()?,
        version: WIRE_VERSION,
    };
    Ok(reach(&nobody, addresses, None, &[]).await?.label)
}

/// Tries each address. A table's refusal ends the search, but an address where no table answers
/// does not.
pub(crate) async fn reach(
    identity: &Identity,
    addresses: &[SocketAddr],
    code: Option<Code>,
    saves: &[Saved],
) -> Result<Channel, Ending> {
    let digits = code.map(String::from);
    let mut first_failure = None;
    for (index, &address) in addresses.iter().enumerate() {
        let patience = if index + 1 == addresses.len() {
            net::CALL_PATIENCE
        } else {
            BRIEF_PATIENCE
        };
        let mut called = net::call(identity, address, digits.as_deref(), patience).await;
        // A stranger's guesses must not keep out a member, who is known by their key.
        let with_that_code = || saves.iter().filter(|saved| saved.code() == code);
        if let Err(net::Error::TooManyGuesses) = called
            && with_that_code().next().is_some()
            && let Ok(channel) = net::call(identity, address, None, patience).await
            && with_that_code().any(|saved| saved.has_member(channel.key.into()))
        {
            called = Ok(channel);
        }
        match called.map_err(|error| Ending::of_call(address, error)) {
            Err(ending @ (Ending::Unreachable { .. } | Ending::NotATable)) => {
                first_failure.get_or_insert(ending)
            }
            answered => return answered,
        };
    }
    Err(first_failure.unwrap_or(Ending::NothingFound))
}
