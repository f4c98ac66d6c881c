//! Serves browsers' connections, with limits so that a flood of them keeps no player out.

use std::cmp::Reverse;
use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpStream;
use tokio::sync::mpsc;
use tokio::task::JoinHandle;

use super::routes::{self, Caller, LinkEvent};

const MOST_CONNECTIONS: usize = 96;
/// For a request's head, and so also for a connection that is idle.
const HEAD_TIME: Duration = Duration::from_secs(10);
const MOST_BUFFERED: usize = 16 * 1024;

pub(crate) struct Connections {
    router: Router,
    /// The oldest first.
    open: Vec<(Arc<Caller>, JoinHandle<()>)>,
}

impl Connections {
    /// `table` is the answer to a page that looks for its host.
    pub(crate) fn new(table: String) -> (Connections, mpsc::UnboundedReceiver<LinkEvent>) {
        let (events, receiver) = mpsc::unbounded_channel();
        let (router, open) = (routes::router(table, events), Vec::new());
        (Connections { router, open }, receiver)
    }

    pub(crate) fn serve(&mut self, stream: TcpStream) {
        let (Ok(from), Ok(to)) = (stream.peer_addr(), stream.local_addr()) else {
            return;
        };
        self.open.retain(|(_, task)| !task.is_finished());
        if self.open.len() >= MOST_CONNECTIONS {
            self.open.remove(self.first_to_drop()).1.abort();
        }
        let caller = Arc::new(Caller {
            from: from.ip().to_canonical(),
            to: SocketAddr::new(to.ip().to_canonical(), to.port()),
            is_at_table: AtomicBool::new(false),
        });
        let service = self.router.clone().layer(Extension(caller.clone()));
        let serving = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(HEAD_TIME)
            .max_buf_size(MOST_BUFFERED)
            .serve_connection(TokioIo::new(stream), TowerToHyperService::new(service));
        // Whatever the cause, this connection alone ends.
        let task = tokio::spawn(async { drop(serving.await) });
        self.open.push((caller, task));
    }

    /// The oldest of the address with the most, sparing those that bring somebody their table.
    fn first_to_drop(&self) -> usize {
        let rank = |&index: &usize| {
            let caller = &self.open[index].0;
            let crowd = self.open.iter().filter(|it| it.0.from == caller.from);
            (
                caller.is_at_table.load(Ordering::Relaxed),
                Reverse(crowd.count()),
            )
        };
        (0..self.open.len()).min_by_key(rank).unwrap_or_default()
    }
}

impl Drop for Connections {
    fn drop(&mut self) {
        self.open.iter().for_each(|(_, task)| task.abort());
    }
}
