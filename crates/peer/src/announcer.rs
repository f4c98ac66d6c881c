//! mDNS while at a table: announces it while hosting, and looks for it while the host is lost.

use std::net::SocketAddr;
use std::time::Duration;

use net::Announcement;
use room::{TableId, TableView};
use tokio::sync::{mpsc, watch};
use tokio::task::{JoinHandle, JoinSet};
use tokio::time::timeout;

use crate::start::entropy;
use crate::{browser, listing};

/// How often an announced address is offered again.
const REMIND: Duration = Duration::from_secs(1);

pub(crate) enum MdnsEvent {
    Discovered(SocketAddr),
    CannotAnnounce(String),
}

pub(crate) struct Announcer {
    /// `None` keeps this process out of mDNS.
    bound: Option<SocketAddr>,
    hosting: bool,
    text: Option<watch::Sender<Announcement>>,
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
            text: None,
            tasks: JoinSet::new(),
            search: None,
            sender,
            events,
        }
    }

    pub(crate) fn set_hosting(&mut self, hosting: bool) {
        (self.hosting, self.text) = (hosting, None);
        while self.tasks.try_join_next().is_some() {}
    }

    pub(crate) fn show(&mut self, id: Option<TableId>, view: &TableView) {
        let Some((bound, id)) = self.bound.zip(id).filter(|_| self.hosting) else {
            return;
        };
        let text = listing::announcement(id, view);
        if let Some(sender) = &self.text {
            sender.send_if_modified(|old| std::mem::replace(old, text) != *old);
            return;
        }
        let (sender, receiver) = watch::channel(text);
        self.text = Some(sender);
        let events = self.sender.clone();
        self.tasks.spawn(async move {
            let announced = match entropy() {
                Ok(bytes) => {
                    net::announce(format!("ddz-{}", hex::encode(&bytes[..6])), bound, receiver)
                        .await
                }
                Err(ending) => Err(ending.to_string()),
            };
            if let Err(cause) = announced {
                let _ = events.send(MdnsEvent::CannotAnnounce(cause)).await;
            }
        });
    }

    /// `None` stops looking.
    pub(crate) fn look_for(&mut self, id: Option<TableId>) {
        match (id.filter(|_| self.bound.is_some()), self.search.take()) {
            (Some(id), None) => {
                self.search = Some(tokio::spawn(search_for(
                    id.to_string(),
                    self.sender.clone(),
                )))
            }
            (None, Some(search)) => search.abort(),
            (_, search) => self.search = search,
        }
    }

    pub(crate) async fn next(&mut self) -> MdnsEvent {
        self.events.recv().await.expect("it holds a sender itself")
    }

    /// Waits until the announcement has been withdrawn.
    pub(crate) async fn finish(mut self) {
        self.text = None;
        while self.tasks.join_next().await.is_some() {}
    }
}

/// A failure is not reported, since the members' saved addresses are tried as well.
async fn search_for(id: String, events: mpsc::Sender<MdnsEvent>) {
    let (sender, mut addresses) = watch::channel(Vec::new());
    let browsing = browser::watch(|listings| {
        let own = listings.into_iter().filter(|listing| listing.id() == id);
        sender.send_replace(own.flat_map(|listing| listing.addresses).collect());
    });
    let reminding = async {
        loop {
            let _ = timeout(REMIND, addresses.changed()).await;
            for &address in addresses.borrow_and_update().iter() {
                let _ = events.try_send(MdnsEvent::Discovered(address));
            }
        }
    };
    tokio::select! {
        _ = browsing => {}
        () = reminding => {}
    }
}
