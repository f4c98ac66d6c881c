//! Discovery while at a table: announces it while hosting, and looks for its other members while the
//! host, or one of its guests, is lost.

use std::net::SocketAddr;
use std::time::Duration;

use net::{Announcement, Search};
use room::{Occupant, PlayerView, TableId, TableView};
use tokio::sync::{mpsc, watch};
use tokio::task::{JoinHandle, JoinSet};
use tokio::time::timeout;

use crate::start::entropy;
use crate::{Fault, FaultKind, listing};

/// How often an announced address is offered again.
const REMIND: Duration = Duration::from_secs(1);

pub(crate) enum MdnsEvent {
    Discovered(SocketAddr),
    CannotAnnounce(Fault),
}

pub(crate) struct Announcer {
    /// `None` keeps this process out of discovery.
    bound: Option<SocketAddr>,
    hosting: bool,
    /// Each announcement lasts as long as its sender.
    as_table: Option<watch::Sender<Announcement>>,
    as_seeker: Option<watch::Sender<Announcement>>,
    tasks: JoinSet<()>,
    search: Option<JoinHandle<()>>,
    sender: mpsc::Sender<MdnsEvent>,
    events: mpsc::Receiver<MdnsEvent>,
}

impl Announcer {
    pub(crate) fn new(bound: Option<SocketAddr>) -> Announcer {
        let (sender, events) = mpsc::channel(16);
        Announcer {
            bound,
            hosting: false,
            as_table: None,
            as_seeker: None,
            tasks: JoinSet::new(),
            search: None,
            sender,
            events,
        }
    }

    pub(crate) fn set_hosting(&mut self, hosting: bool) {
        (self.hosting, self.as_table) = (hosting, None);
    }

    pub(crate) fn show(&mut self, view: &TableView) {
        let Some(bound) = self.bound else {
            return;
        };
        let is_lost = |it: &PlayerView| {
            matches!(it.occupant, Occupant::Member { away: true, .. }) && !it.left
        };
        let misses_a_guest = self.hosting && view.players.iter().any(is_lost);
        self.look_for((misses_a_guest || self.as_seeker.is_some()).then_some(view.id));
        if !self.hosting {
            return;
        }
        let text = listing::announcement(view);
        if let Some(sender) = &self.as_table {
            sender.send_if_modified(|old| std::mem::replace(old, text) != *old);
        } else {
            self.as_table = Some(self.announce(bound, text, Some(self.sender.clone())));
        }
    }

    /// The table whose host is lost, or `None` once there is one again. A seeker announces itself,
    /// since all the addresses that the others know may have changed.
    pub(crate) fn set_seeking(&mut self, id: Option<TableId>) {
        self.look_for(id);
        self.as_seeker = match (self.bound.zip(id), self.as_seeker.take()) {
            (None, _) => None,
            (Some((bound, id)), None) => Some(self.announce(bound, listing::seeker(id), None)),
            (Some(_), going_on) => going_on,
        };
    }

    fn announce(
        &mut self,
        bound: SocketAddr,
        text: Announcement,
        failures: Option<mpsc::Sender<MdnsEvent>>,
    ) -> watch::Sender<Announcement> {
        while self.tasks.try_join_next().is_some() {}
        let (sender, receiver) = watch::channel(text);
        self.tasks.spawn(async move {
            let tell = |fault| {
                if let Some(failures) = &failures {
                    let _ = failures.try_send(MdnsEvent::CannotAnnounce(fault));
                }
            };
            match entropy() {
                Ok(bytes) => {
                    let label = format!("ddz-{}", hex::encode(&bytes[..6]));
                    net::announce(label, bound, receiver, |error| tell((&error).into())).await
                }
                Err(ending) => tell(Fault::new(FaultKind::Other, ending)),
            }
        });
        sender
    }

    /// `None` stops looking.
    fn look_for(&mut self, id: Option<TableId>) {
        match (id.zip(self.bound), self.search.take()) {
            (Some((id, bound)), None) => {
                self.search = Some(tokio::spawn(search_for(id, bound, self.sender.clone())))
            }
            (None, Some(search)) => search.abort(),
            (_, search) => self.search = search,
        }
    }

    pub(crate) async fn next(&mut self) -> MdnsEvent {
        self.events.recv().await.expect("it holds a sender itself")
    }

    /// Waits until the announcements have been withdrawn.
    pub(crate) async fn finish(mut self) {
        (self.as_table, self.as_seeker) = (None, None);
        while self.tasks.join_next().await.is_some() {}
    }
}

/// A failure is not reported, since the members' saved addresses are tried as well.
async fn search_for(id: TableId, bound: SocketAddr, events: mpsc::Sender<MdnsEvent>) {
    let (sender, mut found) = watch::channel(Vec::new());
    let search = Search {
        from: bound.ip(),
        direct: true,
        hosts: Vec::new(),
    };
    let browsing = net::browse(search, |all| {
        let own = all.into_iter().filter(|it| listing::is_of(it, id));
        sender.send_replace(own.flat_map(|it| it.addresses).collect());
    });
    let reminding = async {
        loop {
            let _ = timeout(REMIND, found.changed()).await;
            let (addresses, own) = (found.borrow_and_update().clone(), net::own_addresses(bound));
            for address in addresses {
                let is_local = address.ip().is_loopback() && address.port() == bound.port();
                if !is_local && own.iter().all(|it| it.address != address) {
                    let _ = events.send(MdnsEvent::Discovered(address)).await;
                }
            }
        }
    };
    tokio::select! {
        _ = browsing => {}
        () = reminding => {}
    }
}
