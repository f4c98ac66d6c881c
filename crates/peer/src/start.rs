//! The three ways to a table, up to the moment when there is a node to run.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::num::NonZeroU16;

use net::{Channel, DEFAULT_PORT, Identity, Search};
use rand::TryRng;
use rand::rngs::SysRng;
use room::{Code, Local, Name, NewTable, Node, Person, Saved, Setup, TableId, Wish};
use rules::{Game, Level, Seat, Seed};
use store::history::History;
use store::{Home, Profile, SavedMatch, Saves, SettingsFile};
use tokio::net::TcpListener;

use crate::profiles::{Memberships, is_label_of};
use crate::target::{label_at, reach};
use crate::{CircleChoice, Ending, Fault, FaultKind, SaveId, Target};

/// Where this process accepts connections. A guest listens too, ready to take over as host.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Listen {
    /// An unspecified address means all of them, of IPv4 and IPv6.
    pub bind: IpAddr,
    /// [`DEFAULT_PORT`] means that one or the next free; 0 means any.
    pub port: u16,
    /// Whether to broadcast, and to use mDNS while at the table. On loopback it never does.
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

    /// How a process that listens so looks for tables. Settings that cannot be read only cost it
    /// the recent hosts.
    pub(crate) fn search(self) -> Search {
        let settings = Home::find().map(|home| SettingsFile::new(&home).load().0);
        let recent = settings.map(|it| it.recent_hosts).unwrap_or_default();
        let targets = recent.iter().filter_map(|host| Target::typed(host).ok());
        Search {
            from: self.bind,
            direct: self.announce,
            hosts: targets.flat_map(|it| it.addresses().to_vec()).collect(),
        }
    }

    fn open(self) -> Result<TcpListener, Ending> {
        let address = SocketAddr::new(self.bind, self.port);
        net::bind(address).map_err(|error| Ending::CannotListen {
            address,
            cause: (&error).into(),
        })
    }

    /// Members learn each other's ports from the table, so a busy one need not stop them.
    fn open_anywhere(self) -> Result<TcpListener, Ending> {
        match self.open() {
            Err(_) => Listen { port: 0, ..self }.open(),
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
        circle: Option<CircleChoice>,
    },
    /// Whoever has a seat at the table gets it back, whatever they wish. Unless it only watches,
    /// the process takes a free profile that is a member there: see [`crate::Event::Profile`].
    Join {
        target: Target,
        listen: Listen,
        code: Option<Code>,
        wish: Wish,
        /// Whether a member comes back under the name given now, and not the one in their match.
        rename: bool,
    },
    /// An unfinished match, hosted, joined or solo. It looks for a live table first. The process
    /// takes the profile that played it: see [`crate::Event::Profile`].
    Resume {
        listen: Listen,
        /// `None` is the held profile's latest.
        save: Option<SaveId>,
        /// As for `Join`.
        rename: bool,
    },
    /// Plays one hand out from a position, against bots. It is neither saved nor recorded.
    Practice {
        hand: games::Hand,
        seat: Seat,
        level: Level,
    },
}

pub(crate) struct Started {
    pub(crate) node: Node,
    pub(crate) listener: Option<TcpListener>,
    pub(crate) announce: bool,
    /// To the host, when joining.
    pub(crate) channel: Option<Channel>,
    pub(crate) torn: bool,
    /// This table, if the profile has an unfinished match there.
    pub(crate) unfinished: Option<TableId>,
}

impl Start {
    /// The profile that this is for, if it is not the held one.
    pub(crate) async fn take_profile(
        &mut self,
        held: &Profile,
        name: &Name,
    ) -> Result<Option<Profile>, Ending> {
        let cannot_take = |error: store::Error| Ending::System((&error).into());
        match self {
            Start::Resume {
                save: Some(save), ..
            } if save.profile != held.number() => {
                let taken = Profile::take_number(held.home(), save.profile).map_err(cannot_take)?;
                taken.ok_or(Ending::ProfileInUse).map(Some)
            }
            Start::Join {
                target,
                wish,
                listen,
                ..
            } if *wish != Wish::Watch => {
                let memberships = Memberships::read(held);
                if !memberships.has_others_than(held) {
                    return Ok(None);
                }
                let addresses = target.clone().resolve(listen.search()).await?;
                let table = label_at(&addresses).await?;
                *target = Target::at(addresses);
                (memberships.take_member(&table, name, held)).map_err(cannot_take)
            }
            _ => Ok(None),
        }
    }

    pub(crate) async fn begin(
        self,
        identity: &Identity,
        person: Person,
        saves: Saves,
        history: &History,
        strangers: Strangers,
    ) -> Result<Started, Ending> {
        let seed = Seed(entropy()?);
        // If the history cannot say, everybody knocks, and the recorder reports why.
        let friends = || history.known_people().unwrap_or_default();
        let friends = (strangers == Strangers::Knock).then(friends);
        let local = |listener: Option<&TcpListener>, person: &Person| Local {
            key: identity.key().into(),
            person: person.clone(),
            listening: listener.and_then(|listener| listener.local_addr().ok()),
            friends: friends.clone(),
            seed,
        };
        match self {
            Start::Practice { hand, seat, level } => {
                let usual = Setup::new(person.name.resized(), hand.view(None).rules());
                let setup = Setup {
                    hands: Some(NonZeroU16::MIN),
                    clock: None,
                    stand_in: level,
                    ..usual
                };
                Ok(Started {
                    node: Node::practise(local(None, &person), setup, hand, seat)
                        .ok_or(Ending::BadSeats)?,
                    listener: None,
                    announce: false,
                    channel: None,
                    torn: false,
                    unfinished: None,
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
                    Some(listen) => Some(listen.open()?),
                    None => None,
                };
                let local = local(listener.as_ref(), &person);
                let circle = circle.map(|choice| choice.next_table(history, &local));
                let circle = circle.transpose()?;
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
                    torn: false,
                    unfinished: None,
                })
            }
            Start::Join {
                target,
                mut listen,
                code,
                wish,
                rename,
            } => {
                let mut saves: Vec<_> = saves.matches.into_iter().map(|it| it.saved).collect();
                let addresses = target.resolve(listen.search()).await?;
                let channel = reach(identity, &addresses, code, &saves).await?;
                if channel.address.ip().is_loopback() {
                    listen.bind = channel.address.ip();
                }
                let listener = listen.open_anywhere()?;
                saves.retain(|saved| is_label_of(&channel.label, saved.table()));
                let unfinished = saves.iter().find(|saved| saved.is_unfinished());
                let person = unfinished
                    .filter(|_| !rename)
                    .map_or(&person, Saved::person);
                let local = local(Some(&listener), person);
                Ok(Started {
                    unfinished: unfinished.map(Saved::table),
                    node: Node::join(local, saves.into_iter().next(), wish),
                    listener: Some(listener),
                    announce: listen.announce,
                    channel: Some(channel),
                    torn: false,
                })
            }
            Start::Resume {
                listen,
                save,
                rename,
            } => {
                let SavedMatch { saved, torn, .. } = to_resume(saves, save)?;
                let listener = match saved.listened() {
                    Some(before) => Some(as_before(listen, before).open_anywhere()?),
                    None => None,
                };
                let person = if rename { &person } else { saved.person() };
                let local = local(listener.as_ref(), person);
                Ok(Started {
                    unfinished: Some(saved.table()),
                    node: Node::resume(local, saved).ok_or(Ending::NothingToResume)?,
                    listener,
                    announce: listen.announce,
                    channel: None,
                    torn,
                })
            }
        }
    }
}

fn to_resume(saves: Saves, chosen: Option<SaveId>) -> Result<SavedMatch, Ending> {
    let fits = |it: &SavedMatch| {
        it.saved.is_unfinished() && chosen.is_none_or(|id| id.table == it.saved.table())
    };
    let failure = match saves.unreadable.first() {
        Some(error) => Ending::CannotLoad(error.into()),
        None => Ending::NothingToResume,
    };
    saves.matches.into_iter().find(fits).ok_or(failure)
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
    let fault = |error| Fault::new(FaultKind::Other, error).after("the system has no randomness");
    (drawn.map(|()| bytes)).map_err(|error| Ending::System(fault(error)))
}
