//! Accepts connections, with limits so that neither a flood of them nor wrong guesses at the code
//! can keep a member out.

use std::cmp::Reverse;
use std::collections::VecDeque;
use std::net::{IpAddr, SocketAddr};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use tokio::net::{TcpListener, TcpStream};
use tokio::sync::mpsc;
use tokio::task::JoinHandle;
use tokio::time::{Instant, sleep, timeout};

use crate::handshake::{self, Admission, HANDSHAKE_TIME, MAGIC};
use crate::interfaces::{interfaces, is_from_afar};

use crate::{Channel, Error, Identity};

const MOST_HANDSHAKES: usize = 64;
/// Wrong codes in any minute: from one address, and from all.
const MOST_GUESSES_EACH: usize = 5;
const MOST_GUESSES: usize = 30;
const MINUTE: Duration = Duration::from_secs(60);

pub(crate) struct Listener {
    identity: Identity,
    code: Option<String>,
    label: String,
    /// Takes those who call with anything but the game, which may be a page.
    browsers: mpsc::Sender<TcpStream>,
    wrong_guesses: Mutex<VecDeque<(Instant, IpAddr)>>,
}

struct Caller {
    listener: Arc<Listener>,
    address: SocketAddr,
    greeted: AtomicBool,
}

impl Admission for Caller {
    fn greeted(&self) {
        self.greeted.store(true, Ordering::Relaxed);
    }

    fn allow(&self, guess: impl FnOnce() -> bool) -> Option<bool> {
        let mut wrong = self
            .listener
            .wrong_guesses
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        wrong.retain(|(when, _)| when.elapsed() < MINUTE);
        let own = wrong.iter().filter(|&&(_, from)| from == self.address.ip());
        if own.count() >= MOST_GUESSES_EACH || wrong.len() >= MOST_GUESSES {
            return None;
        }
        let right = guess();
        if !right {
            wrong.push_back((Instant::now(), self.address.ip()));
        }
        Some(right)
    }

    fn label(&self) -> &[u8] {
        self.listener.label.as_bytes()
    }
}

impl Caller {
    async fn shake_hands(&self, stream: TcpStream) -> Result<Channel, Error> {
        stream.set_nodelay(true)?;
        let Listener {
            identity,
            code,
            browsers,
            ..
        } = &*self.listener;
        let mut first = [0];
        let peeked = timeout(HANDSHAKE_TIME, stream.peek(&mut first)).await;
        if peeked.map_err(|_| Error::Timeout)?? == 1 && first[0] != MAGIC[0] {
            let _ = browsers.send(stream).await;
            return Err(Error::Garbled);
        }
        let responding = handshake::respond(stream, self.address, identity, code.as_deref(), self);
        timeout(HANDSHAKE_TIME, responding)
            .await
            .map_err(|_| Error::Timeout)?
    }
}

impl Listener {
    pub(crate) fn new(
        identity: Identity,
        code: Option<String>,
        label: String,
        browsers: mpsc::Sender<TcpStream>,
    ) -> Arc<Listener> {
        Arc::new(Listener {
            identity,
            code,
            label,
            browsers,
            wrong_guesses: Mutex::default(),
        })
    }

    /// Sends `channels` each connection whose handshake succeeds, as `wrap` makes it.
    pub(crate) async fn accept<T: Send + 'static>(
        self: Arc<Listener>,
        socket: TcpListener,
        channels: mpsc::Sender<T>,
        wrap: fn(Channel) -> T,
    ) {
        let takes_any_address = socket.local_addr().is_ok_and(|it| it.ip().is_unspecified());
        let mut handshakes: Vec<(Arc<Caller>, JoinHandle<()>)> = Vec::new();
        loop {
            let Ok((stream, address)) = socket.accept().await else {
                // Out of descriptors, most likely. They come back as handshakes end.
                sleep(Duration::from_millis(50)).await;
                continue;
            };
            if takes_any_address && is_from_afar(interfaces, address.ip()) {
                continue;
            }
            handshakes.retain(|(_, task)| !task.is_finished());
            if handshakes.len() >= MOST_HANDSHAKES {
                handshakes.remove(first_to_drop(&handshakes)).1.abort();
            }
            let address = SocketAddr::new(address.ip().to_canonical(), address.port());
            let caller = Arc::new(Caller {
                listener: self.clone(),
                address,
                greeted: AtomicBool::new(false),
            });
            let (own, channels) = (caller.clone(), channels.clone());
            let task = tokio::spawn(async move {
                if let Ok(channel) = own.shake_hands(stream).await {
                    let _ = channels.send(wrap(channel)).await;
                }
            });
            handshakes.push((caller, task));
            // A backlog of callers must not starve the table, or the handshakes under way.
            tokio::task::yield_now().await;
        }
    }
}

/// The handshake to abort when there are too many. Of the address with the most, it is the oldest
/// that has sent no preamble, or else the oldest.
fn first_to_drop<T>(handshakes: &[(Arc<Caller>, T)]) -> usize {
    let rank = |&index: &usize| {
        let caller = &handshakes[index].0;
        let crowd = handshakes
            .iter()
            .filter(|(other, _)| other.address.ip() == caller.address.ip());
        // The newest may not have had time to send one.
        let had_time = index < handshakes.len() / 2;
        (
            Reverse(crowd.count()),
            !had_time,
            caller.greeted.load(Ordering::Relaxed),
        )
    };
    (0..handshakes.len()).min_by_key(rank).unwrap_or_default()
}
