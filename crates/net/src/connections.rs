//! All of one process's connections, as one stream of events.

use std::collections::{HashMap, VecDeque};
use std::net::SocketAddr;
use std::time::Duration;

use tokio::net::{TcpListener, TcpStream};
use tokio::sync::mpsc;
use tokio::task::JoinHandle;
use tokio::time::timeout;

use crate::listener::Listener;
use crate::{Channel, Identity, call};

/// Frames queued for one connection. A peer that lets more pile up is cut off.
const MOST_QUEUED: usize = 256;
/// Frames read and not yet handled, over all connections. Beyond it, reading waits.
const MOST_UNHANDLED: usize = 32;
/// Closed connections that may still send what was queued, and for how long.
const MOST_LINGERING: usize = 32;
const LINGER: Duration = Duration::from_secs(3);
/// For joining and for coming back alike, so that a link that does for one does for the other.
pub const CALL_PATIENCE: Duration = Duration::from_secs(6);

#[derive(Debug, PartialEq, Eq)]
pub enum LinkEvent {
    Opened {
        link: u64,
        key: [u8; 32],
        address: SocketAddr,
        called: bool,
        knows_code: bool,
    },
    Frame(u64, Vec<u8>),
    Closed(u64),
    /// A [`Connections::call`] failed.
    Unreachable(SocketAddr),
}

enum Incoming {
    /// And whether this end called.
    Channel(Box<Channel>, bool),
    Event(LinkEvent),
}

pub struct Connections {
    identity: Identity,
    sender: mpsc::Sender<Incoming>,
    incoming: mpsc::Receiver<Incoming>,
    links: HashMap<u64, (mpsc::Sender<Vec<u8>>, JoinHandle<()>)>,
    last_link: u64,
    accepting: Option<AbortOnDrop>,
    cut_off: Vec<u64>,
    lingering: VecDeque<JoinHandle<()>>,
}

impl Connections {
    pub fn new(identity: Identity) -> Connections {
        let (sender, incoming) = mpsc::channel(MOST_UNHANDLED);
        Connections {
            identity,
            sender,
            incoming,
            links: HashMap::new(),
            last_link: 0,
            accepting: None,
            cut_off: Vec::new(),
            lingering: VecDeque::new(),
        }
    }

    /// Every caller gets `label` as its [`Channel::label`]. Returns the connections that do not
    /// begin as the game's do, with nothing read from them or sent to them.
    pub fn listen(
        &mut self,
        socket: TcpListener,
        code: Option<String>,
        label: String,
    ) -> mpsc::Receiver<TcpStream> {
        let (browsers, others) = mpsc::channel(MOST_UNHANDLED);
        let listener = Listener::new(self.identity.clone(), code, label, browsers);
        let accepted = |channel| Incoming::Channel(Box::new(channel), false);
        let accepting = listener.accept(socket, self.sender.clone(), accepted);
        self.accepting = Some(AbortOnDrop(tokio::spawn(accepting)));
        others
    }

    pub fn stop_listening(&mut self) {
        self.accepting = None;
    }

    pub fn call(&self, address: SocketAddr, code: Option<String>) {
        let (identity, sender) = (self.identity.clone(), self.sender.clone());
        tokio::spawn(async move {
            let incoming = match call(&identity, address, code.as_deref(), CALL_PATIENCE).await {
                Ok(channel) => Incoming::Channel(Box::new(channel), true),
                Err(_) => Incoming::Event(LinkEvent::Unreachable(address)),
            };
            let _ = sender.send(incoming).await;
        });
    }

    pub fn adopt(&mut self, channel: Channel, called: bool) -> LinkEvent {
        self.last_link += 1;
        let (link, sender) = (self.last_link, self.sender.clone());
        let Channel {
            key,
            address,
            knows_code,
            ..
        } = channel;
        let (queue, outbox) = mpsc::channel(MOST_QUEUED);
        let task = tokio::spawn(async move {
            let tell = |event| {
                let sender = sender.clone();
                async move { drop(sender.send(Incoming::Event(event)).await) }
            };
            // Whatever the cause, this connection alone ends.
            let _ = channel
                .run(outbox, |bytes| tell(LinkEvent::Frame(link, bytes)))
                .await;
            tell(LinkEvent::Closed(link)).await;
        });
        self.links.insert(link, (queue, task));
        LinkEvent::Opened {
            link,
            key,
            address,
            called,
            knows_code,
        }
    }

    /// It is safe to cancel.
    pub async fn next(&mut self) -> LinkEvent {
        if let Some(link) = self.cut_off.pop() {
            return LinkEvent::Closed(link);
        }
        match self
            .incoming
            .recv()
            .await
            .expect("it holds a sender itself")
        {
            Incoming::Channel(channel, called) => self.adopt(*channel, called),
            Incoming::Event(event) => event,
        }
    }

    /// Never waits.
    pub fn send(&mut self, link: u64, bytes: Vec<u8>) {
        let sent = self
            .links
            .get(&link)
            .map(|(queue, _)| queue.try_send(bytes));
        if let Some(Err(mpsc::error::TrySendError::Full(_))) = sent
            && let Some((_, task)) = self.links.remove(&link)
        {
            task.abort();
            self.cut_off.push(link);
        }
    }

    /// What was queued still goes out, if it can in a moment.
    pub fn close(&mut self, link: u64) {
        let Some((_, task)) = self.links.remove(&link) else {
            return;
        };
        self.lingering.retain(|task| !task.is_finished());
        if self.lingering.len() == MOST_LINGERING
            && let Some(oldest) = self.lingering.pop_front()
        {
            oldest.abort();
        }
        let mut task = AbortOnDrop(task);
        self.lingering.push_back(tokio::spawn(async move {
            drop(timeout(LINGER, &mut task.0).await)
        }));
    }

    /// Waits until the closed connections have sent what they held.
    pub async fn finish(mut self) {
        self.incoming.close();
        for task in self.lingering {
            let _ = task.await;
        }
    }
}

struct AbortOnDrop(JoinHandle<()>);

impl Drop for AbortOnDrop {
    fn drop(&mut self) {
        self.0.abort();
    }
}
