//! Serves the page, on the table's own port, while this process hosts a table that invites phones.

use std::future::pending;

use room::{FromPhone, Key, TableView, ToPhone};
use rules::Seed;
use tokio::net::TcpStream;
use tokio::sync::mpsc;

use crate::{Trouble, entropy};

#[derive(Default)]
pub(crate) struct Phones {
    browsers: Option<mpsc::Receiver<TcpStream>>,
    server: Option<page::Server>,
    has_said_why_not: bool,
}

impl Phones {
    pub(crate) fn take_from(&mut self, browsers: mpsc::Receiver<TcpStream>) {
        self.browsers = Some(browsers);
    }

    /// Returns why phones cannot be served, the first time that this is so.
    pub(crate) fn show(&mut self, view: &TableView) -> Option<Trouble> {
        match &mut self.server {
            _ if !view.is_hosting() || view.invitation.is_none() => self.stop(),
            Some(server) => server.describe(&view.setup),
            None if page::IS_BUILT => {
                self.server = Some(page::Server::start(view, Seed(entropy().ok()?)));
            }
            None => {
                let has_said = std::mem::replace(&mut self.has_said_why_not, true);
                return (!has_said).then_some(Trouble::NoPage);
            }
        }
        None
    }

    pub(crate) fn stop(&mut self) {
        self.server = None;
    }

    pub(crate) fn tell(&mut self, key: Key, told: ToPhone) {
        if let Some(server) = &mut self.server {
            server.tell(key, told);
        }
    }

    /// It is safe to cancel.
    pub(crate) async fn next(&mut self) -> (Key, FromPhone) {
        let Phones {
            browsers: Some(browsers),
            server,
            ..
        } = self
        else {
            return pending().await;
        };
        loop {
            tokio::select! {
                // Without a server the connection is closed unanswered.
                Some(browser) = browsers.recv() => {
                    if let Some(server) = server {
                        server.serve(browser);
                    }
                }
                Some(heard) = async { Some(server.as_mut()?.next().await) } => return heard,
                else => return pending().await,
            }
        }
    }

    pub(crate) async fn finish(self) {
        if let Some(server) = self.server {
            server.finish().await;
        }
    }
}
