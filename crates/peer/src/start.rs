//! The three ways to a table, up to the moment when there is a node to run.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::num::NonZeroU16;

use net::{Channel, DEFAULT_PORT, Identity};
use rand::TryRng;
use rand::rngs::SysRng;
use room::{CircleTable, Code, Local, Name, NewTable, Node, Person, Saved, Setup, Wish};
use rules::{Game, Level, Seat, Seed};
use store::history::History;
use store::{MatchFile, Profile};
use tokio::net::TcpListener;

use crate::target::reach;
use crate::{Ending, Target, Trouble};

/// Where this process accepts connections. A guest listens too, ready to take over as host.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Listen {
    pub bind: IpAddr,
    /// [`DEFAULT_PORT`] means that one or the next free; 0 means any.
    pub port: u16,
    /// Whether to use mDNS while at the table. On loopback it never does.
    pub announce: bool,
}

impl Listen {
    pub fn lan() -> Listen {
        Listen {
            bind: Ipv4Addr::UNSPECIFIED.into(),
            port: DEFAULT_PORT,
            announce: true,
        }
    }

    async fn open(self) -> Result<TcpListener, Ending> {
        let address = SocketAddr::new(self.bind, self.port);
        net::bind(address)
            .await
            .map_err(|error| Ending::CannotListen {
                address,
                cause: error.to_string(),
            })
    }

    /// Members learn each other's ports from the table, so a busy one need not stop them.
    async fn open_anywhere(self) -> Result<TcpListener, Ending> {
        match self.open().await {
            Err(_) => Listen { port: 0, ..self }.open().await,
            opened => opened,
        }
    }
}

/// What happens to somebody whom this player has never played with, while this process hosts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Strangers {
    Knock,
    /// There is nobody to ask.
    ComeIn,
}

#[derive(Debug, Clone)]
pub enum Start {
    /// The bots take the last seats. Without `listen` it is solo play, with no socket at all.
    Host {
        setup: Setup,
        bots: Vec<Level>,
        listen: Option<Listen>,
        code: Option<Code>,
        /// The circle of that name, which is founded if it is new.
        circle: Option<Name>,
    },
    /// Whoever has a seat at the table gets it back, whatever they wish.
    Join {
        target: Target,
        listen: Listen,
        code: Option<Code>,
        wish: Wish,
    },
    /// This profile's unfinished match, hosted, joined or solo. It looks for a live table first.
    Resume { listen: Listen },
    /// Plays one hand out from a position, against bots. It is neither saved nor recorded.
    Practice {
        hand: games::Hand,
        seat: Seat,
        level: Level,
    },
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Unfinished {
    /// The table's.
    pub name: Name,
    pub hand_no: u32,
    pub setup: Setup,
    pub solo: bool,
}

/// What [`Start::Resume`] would continue.
pub fn unfinished(profile: &Profile) -> Result<Option<Unfinished>, store::Error> {
    let saved = MatchFile::new(profile).load()?.map(|loaded| loaded.saved);
    Ok(saved.filter(Saved::is_unfinished).map(|saved| Unfinished {
        name: saved.setup().name.clone(),
        hand_no: saved.hand_no(),
        setup: saved.setup().clone(),
        solo: saved.listened().is_none(),
    }))
}

pub(crate) struct Started {
    pub(crate) node: Node,
    pub(crate) listener: Option<TcpListener>,
    pub(crate) announce: bool,
    /// To the host, when joining.
    pub(crate) channel: Option<Channel>,
    pub(crate) trouble: Option<Trouble>,
}

impl Start {
    pub(crate) async fn begin(
        self,
        identity: &Identity,
        person: Person,
        file: &MatchFile,
        history: &History,
        strangers: Strangers,
    ) -> Result<Started, Ending> {
        let seed = Seed(entropy()?);
        let friends = (strangers == Strangers::Knock).then(Vec::new);
        let local = |listener: Option<&TcpListener>| Local {
            key: identity.key().into(),
            person: person.clone(),
            listening: listener.and_then(|listener| listener.local_addr().ok()),
            friends: friends.clone(),
            seed,
        };
        match self {
            Start::Practice { hand, seat, level } => {
                let usual = Setup::new(person.name.clone(), hand.view(None).rules());
                let setup = Setup {
                    hands: Some(NonZeroU16::MIN),
                    clock: None,
                    stand_in: level,
                    ..usual
                };
                Ok(Started {
                    node: Node::practise(local(None), setup, hand, seat).ok_or(Ending::BadSeats)?,
                    listener: None,
                    announce: false,
                    channel: None,
                    trouble: None,
                })
            }
            Start::Host {
                setup,
                bots,
                listen,
                code,
                circle,
            } => {
                let listener = match listen {
                    Some(listen) => Some(listen.open().await?),
                    None => None,
                };
                let local = local(listener.as_ref());
                let circle = circle
                    .map(|name| next_table(history, name, &local))
                    .transpose();
                let circle = circle
                    .map_err(|error| Ending::System(format!("cannot open the circle: {error}")))?;
                Ok(Started {
                    node: Node::host(
                        local,
                        NewTable {
                            setup,
                            bots,
                            code,
                            circle,
                        },
                    )
                    .ok_or(Ending::BadSeats)?,
                    listener,
                    announce: listen.is_some_and(|listen| listen.announce),
                    channel: None,
                    trouble: file
                        .load()
                        .err()
                        .map(|error| Trouble::CannotLoad(error.to_string())),
                })
            }
            Start::Join {
                target,
                mut listen,
                code,
                wish,
            } => {
                let (saved, trouble) = match file.load() {
                    Ok(loaded) => (loaded.map(|loaded| loaded.saved), None),
                    Err(error) => (None, Some(Trouble::CannotLoad(error.to_string()))),
                };
                let channel =
                    reach(identity, &target.resolve().await?, code, saved.as_ref()).await?;
                if channel.address.ip().is_loopback() {
                    listen.bind = channel.address.ip();
                }
                let listener = listen.open_anywhere().await?;
                Ok(Started {
                    node: Node::join(local(Some(&listener)), saved.into_iter().collect(), wish),
                    listener: Some(listener),
                    announce: listen.announce,
                    channel: Some(channel),
                    trouble,
                })
            }
            Start::Resume { listen } => {
                let loaded = file
                    .load()
                    .map_err(|error| Ending::CannotLoad(error.to_string()))?;
                let loaded = loaded
                    .filter(|loaded| loaded.saved.is_unfinished())
                    .ok_or(Ending::NothingToResume)?;
                let listener = match loaded.saved.listened() {
                    Some(before) => Some(as_before(listen, before).open_anywhere().await?),
                    None => None,
                };
                Ok(Started {
                    node: Node::resume(local(listener.as_ref()), loaded.saved)
                        .ok_or(Ending::NothingToResume)?,
                    listener,
                    announce: listen.announce,
                    channel: None,
                    trouble: loaded.torn.then_some(Trouble::TornSave),
                })
            }
        }
    }
}

fn next_table(history: &History, name: Name, host: &Local) -> Result<CircleTable, store::Error> {
    let circle = match history.circle_named(&name)? {
        Some(circle) => circle,
        None => history.found_circle(name, host.key, host.person.name.clone())?,
    };
    Ok(CircleTable {
        number: history.next_table(circle.id)?,
        circle,
    })
}

/// Unless the user chose otherwise, listens on the old port, which the others will call, and stays
/// on loopback if the table was there.
fn as_before(mut listen: Listen, before: SocketAddr) -> Listen {
    if listen.port == DEFAULT_PORT || listen.port == 0 {
        listen.port = before.port();
    }
    if listen.bind.is_unspecified() && before.ip().is_loopback() {
        listen.bind = before.ip();
    }
    listen
}

/// From the system.
pub fn entropy() -> Result<[u8; 32], Ending> {
    let mut bytes = [0; 32];
    let drawn = SysRng.try_fill_bytes(&mut bytes);
    drawn
        .map(|()| bytes)
        .map_err(|error| Ending::System(format!("the system has no randomness: {error}")))
}
