//! Which table to join, and where that is.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::time::Duration;

use net::{Channel, DEFAULT_PORT, Identity};
use room::{Code, Name, Saved, WIRE_VERSION};
use tokio::net::lookup_host;
use tokio::sync::watch;
use tokio::time::{sleep, timeout};

use crate::{Ending, Listing, browser, entropy};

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

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("not an address such as 192.168.1.5 or 192.168.1.5:7757, nor a host's name")]
pub struct NoTarget;

impl Target {
    /// Reads `address[:port]` or a host's name as people type it. It looks nothing up.
    pub fn typed(typed: &str) -> Result<Target, NoTarget> {
        let name = typed.trim();
        let mut text = rules::normalise(name).to_ascii_lowercase();
        text.retain(|letter| !letter.is_whitespace());
        if text.split(':').next() == Some("localhost") {
            text = text.replacen("localhost", &Ipv4Addr::LOCALHOST.to_string(), 1);
        }
        let bare = text.trim_matches(['[', ']']).parse::<IpAddr>();
        let address = text
            .parse()
            .or(bare.map(|ip| SocketAddr::new(ip, DEFAULT_PORT)));
        let numeric = |letter| matches!(letter, '0'..='9' | '.' | ':');
        let mistyped = text.matches('.').count() > 1 && text.chars().all(numeric);
        match address {
            Ok(address) if address.port() != 0 && !address.ip().is_unspecified() => {
                Ok(Target(Kind::Addresses(vec![address])))
            }
            Err(_) if !mistyped && name.len() <= 255 && Name::shortened(name).is_some() => {
                Ok(Target(Kind::Name(name.to_owned())))
            }
            _ => Err(NoTarget),
        }
    }

    /// Whichever table is found, if there is only one.
    pub fn only_table() -> Target {
        Target(Kind::OnlyTable)
    }

    pub(crate) fn at(addresses: Vec<SocketAddr>) -> Target {
        Target(Kind::Addresses(addresses))
    }

    pub(crate) async fn resolve(self) -> Result<Vec<SocketAddr>, Ending> {
        match self.0 {
            Kind::Addresses(addresses) => Ok(addresses),
            Kind::OnlyTable => search(|_| true).await,
            Kind::Name(typed) => {
                let plain = |name: &str| rules::normalise(name).to_lowercase();
                let name = typed.parse::<Name>().map(|name| plain(name.as_str()));
                match search(|listing| name == Ok(plain(listing.name.as_str()))).await {
                    Err(Ending::NothingFound) => look_up(rules::normalise(&typed).trim())
                        .await
                        .ok_or(Ending::NothingFound),
                    found => found,
                }
            }
        }
    }
}

impl From<&Listing> for Target {
    fn from(listing: &Listing) -> Target {
        Target::at(listing.addresses.clone())
    }
}

async fn search(fits: impl Fn(&Listing) -> bool) -> Result<Vec<SocketAddr>, Ending> {
    let (sender, mut found) = watch::channel(Vec::new());
    let browsing = browser::watch(|mut listings| {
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
        failure = browsing => return Err(Ending::System(format!("cannot search for tables: {failure}"))),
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn addresses_are_read_as_people_type_them() {
        let cases = [
            ("10.77.0.1", "10.77.0.1:7757"),
            (" １０。７７。０。１：８０００\r\n", "10.77.0.1:8000"),
            ("10.77.0.1 : 8000", "10.77.0.1:8000"),
            ("\u{feff}\u{202a}10.77.0.1\u{202c}", "10.77.0.1:7757"),
            ("LocalHost:9", "127.0.0.1:9"),
            ("[::1]", "[::1]:7757"),
        ];
        for (typed, meant) in cases {
            assert_eq!(
                Target::typed(typed),
                Ok(Target(Kind::Addresses(vec![meant.parse().unwrap()])))
            );
        }
        assert_eq!(
            Target::typed(" 老王 "),
            Ok(Target(Kind::Name("老王".into())))
        );
        for typed in [
            "",
            " ",
            "10.77.0",
            "10.77.0.256",
            "10.77.0.1:99999",
            "10.77.0.1:0",
            "0.0.0.0",
        ] {
            assert_eq!(Target::typed(typed), Err(NoTarget), "{typed}");
        }
    }
}
