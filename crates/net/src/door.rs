//! Accepts connections, so that no crowd of them and no run of guesses keeps a member out.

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

use crate::handshake::{self, Doorkeeper, HANDSHAKE_TIME};

use crate::{Channel, Error, Identity};

const MOST_HANDSHAKES: usize = 64;
/// Wrong codes in any minute: from one address, and from all.
const MOST_GUESSES_EACH: usize = 5;
const MOST_GUESSES: usize = 30;
const MINUTE: Duration = Duration::from_secs(60);

pub(crate) struct Door {
    identity: Identity,
    code: Option<String>,
    wrong_guesses: Mutex<VecDeque<(Instant, IpAddr)>>,
}

struct Caller {
    door: Arc<Door>,
    address: SocketAddr,
    greeted: AtomicBool,
}

impl Doorkeeper for Caller {
    fn greeted(&self) {
        self.greeted.store(true, Ordering::Relaxed);
    }

    fn allow(&self, guess: impl FnOnce() -> bool) -> Option<bool> {
        let mut wrong = self
            .door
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
}

impl Caller {
    async fn shake_hands(&self, stream: TcpStream) -> Result<Channel, Error> {
        stream.set_nodelay(true)?;
        let Door { identity, code, .. } = &*self.door;
        let shaking = handshake::respond(stream, self.address, identity, code.as_deref(), self);
        timeout(HANDSHAKE_TIME, shaking)
            .await
            .map_err(|_| Error::Timeout)?
    }
}

impl Door {
    pub(crate) fn new(identity: Identity, code: Option<String>) -> Arc<Door> {
        Arc::new(Door {
            identity,
            code,
            wrong_guesses: Mutex::default(),
        })
    }

    /// Sends `channels` each connection whose handshake succeeds, as `wrap` makes it.
    pub(crate) async fn accept<T: Send + 'static>(
        self: Arc<Door>,
        listener: TcpListener,
        channels: mpsc::Sender<T>,
        wrap: fn(Channel) -> T,
    ) {
        let mut shaking: Vec<(Arc<Caller>, JoinHandle<()>)> = Vec::new();
        loop {
            let Ok((stream, address)) = listener.accept().await else {
                // Out of descriptors, most likely. They come back as handshakes end.
                sleep(Duration::from_millis(50)).await;
                continue;
            };
            shaking.retain(|(_, task)| !task.is_finished());
            if shaking.len() >= MOST_HANDSHAKES {
                shaking.remove(least_promising(&shaking)).1.abort();
            }
            let address = SocketAddr::new(address.ip().to_canonical(), address.port());
            let caller = Arc::new(Caller {
                door: self.clone(),
                address,
                greeted: AtomicBool::new(false),
            });
            let (own, channels) = (caller.clone(), channels.clone());
            let task = tokio::spawn(async move {
                if let Ok(channel) = own.shake_hands(stream).await {
                    let _ = channels.send(wrap(channel)).await;
                }
            });
            shaking.push((caller, task));
            // A backlog of callers must not starve the table, or the handshakes under way.
            tokio::task::yield_now().await;
        }
    }
}

/// From the address with the most: the oldest that has said nothing, or else the oldest.
fn least_promising<T>(shaking: &[(Arc<Caller>, T)]) -> usize {
    let rank = |&index: &usize| {
        let caller = &shaking[index].0;
        let crowd = shaking
            .iter()
            .filter(|(other, _)| other.address.ip() == caller.address.ip());
        // The newest have had no time to speak.
        let had_time = index < shaking.len() / 2;
        (
            Reverse(crowd.count()),
            !had_time,
            caller.greeted.load(Ordering::Relaxed),
        )
    };
    (0..shaking.len()).min_by_key(rank).unwrap_or_default()
}
