//! Follows a host's addresses, which change when its computer moves to another network.

use std::future::pending;
use std::net::SocketAddr;
use std::time::Duration;

use net::OwnAddress;
use tokio::sync::mpsc;
use tokio::task::spawn_blocking;
use tokio::time::sleep;

const LOOK_EVERY: Duration = Duration::from_secs(1);

/// The default one watches nothing.
#[derive(Default)]
pub(crate) struct AddressWatch(Option<mpsc::Receiver<Vec<OwnAddress>>>);

impl AddressWatch {
    /// For changes from `known`.
    pub(crate) fn start(bound: SocketAddr, mut known: Vec<OwnAddress>) -> AddressWatch {
        let (sender, changes) = mpsc::channel(1);
        tokio::spawn(async move {
            while !sender.is_closed() {
                sleep(LOOK_EVERY).await;
                // Windows can take a long time to list its adapters.
                if let Ok(now) = spawn_blocking(move || net::own_addresses(bound)).await
                    && now != known
                {
                    known.clone_from(&now);
                    let _ = sender.send(now).await;
                }
            }
        });
        AddressWatch(Some(changes))
    }

    /// It is safe to cancel.
    pub(crate) async fn next(&mut self) -> Option<Vec<OwnAddress>> {
        match &mut self.0 {
            Some(changes) => changes.recv().await,
            None => pending().await,
        }
    }
}
