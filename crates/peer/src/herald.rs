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

pub(crate) enum News {
    Sighted(SocketAddr),
    CannotAnnounce(String),
}

pub(crate) struct Herald {
    /// `None` keeps this process out of mDNS.
    bound: Option<SocketAddr>,
    hosting: bool,
    text: Option<watch::Sender<Announcement>>,
    announcers: JoinSet<()>,
    lookout: Option<JoinHandle<()>>,
    sender: mpsc::Sender<News>,
    news: mpsc::Receiver<News>,
}

impl Herald {
    pub(crate) fn new(bound: Option<SocketAddr>) -> Herald {
        let (sender, news) = mpsc::channel(16);
        Herald {
            bound,
            hosting: false,
            text: None,
            announcers: JoinSet::new(),
            lookout: None,
            sender,
            news,
        }
    }

    pub(crate) fn set_hosting(&mut self, hosting: bool) {
        (self.hosting, self.text) = (hosting, None);
        while self.announcers.try_join_next().is_some() {}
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
        let news = self.sender.clone();
        self.announcers.spawn(async move {
            let announced = match entropy() {
                Ok(bytes) => {
                    net::announce(format!("ddz-{}", hex::encode(&bytes[..6])), bound, receiver)
                        .await
                }
                Err(ending) => Err(ending.to_string()),
            };
            if let Err(cause) = announced {
                let _ = news.send(News::CannotAnnounce(cause)).await;
            }
        });
    }

    /// `None` stops looking.
    pub(crate) fn look_for(&mut self, id: Option<TableId>) {
        match (id.filter(|_| self.bound.is_some()), self.lookout.take()) {
            (Some(id), None) => {
                self.lookout = Some(tokio::spawn(look_out(id.to_string(), self.sender.clone())))
            }
            (None, Some(lookout)) => lookout.abort(),
            (_, lookout) => self.lookout = lookout,
        }
    }

    pub(crate) async fn next(&mut self) -> News {
        self.news.recv().await.expect("the herald holds a sender")
    }

    /// Waits for the goodbye to be sent.
    pub(crate) async fn finish(mut self) {
        self.text = None;
        while self.announcers.join_next().await.is_some() {}
    }
}

/// The saved addresses work without it, so its failure is no news.
async fn look_out(id: String, news: mpsc::Sender<News>) {
    let (sender, mut addresses) = watch::channel(Vec::new());
    let browsing = browser::watch(|listings| {
        let own = listings.into_iter().filter(|listing| listing.id() == id);
        sender.send_replace(own.flat_map(|listing| listing.addresses).collect());
    });
    let reminding = async {
        loop {
            let _ = timeout(REMIND, addresses.changed()).await;
            for &address in addresses.borrow_and_update().iter() {
                let _ = news.try_send(News::Sighted(address));
            }
        }
    };
    tokio::select! {
        _ = browsing => {}
        () = reminding => {}
    }
}
