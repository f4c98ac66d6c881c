//! Connections as TCP gives them: in order, held back while the way is blocked, and never told of it.

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use crate::{Input, LinkId};

pub(super) const MACHINES: usize = 20;

/// One direction of a connection. It is filed under the link of the end that reads it.
struct Pipe {
    from: usize,
    to: usize,
    queue: VecDeque<(Duration, Input)>,
    /// After a stall, TCP sends again only at its next try.
    not_before: Duration,
}

#[derive(Default)]
pub(super) struct Network {
    pipes: BTreeMap<u64, Pipe>,
    links: u64,
    /// By sender, then receiver.
    pub(super) blocked: [[bool; MACHINES]; MACHINES],
    pub(super) asleep: [bool; MACHINES],
}

impl Network {
    /// Returns the caller's link and the listener's.
    pub(super) fn connect(&mut self, caller: usize, listener: usize) -> [LinkId; 2] {
        [(listener, caller), (caller, listener)].map(|(from, to)| {
            self.pipes.insert(
                self.links,
                Pipe {
                    from,
                    to,
                    queue: VecDeque::new(),
                    not_before: Duration::ZERO,
                },
            );
            self.links += 1;
            LinkId(self.links - 1)
        })
    }

    /// The machine at the other end of `link`.
    pub(super) fn other_end(&self, link: LinkId) -> Option<usize> {
        self.pipes.get(&(link.0 ^ 1)).map(|pipe| pipe.to)
    }

    pub(super) fn send(&mut self, link: LinkId, at: Duration, input: impl FnOnce(LinkId) -> Input) {
        if let Some(pipe) = self.pipes.get_mut(&(link.0 ^ 1)) {
            pipe.queue.push_back((at, input(LinkId(link.0 ^ 1))));
        }
    }

    pub(super) fn close(&mut self, link: LinkId, at: Duration) {
        if self.pipes.remove(&link.0).is_some() {
            self.send(link, at, Input::Closed);
        }
    }

    /// A killed process: its system closes each connection.
    pub(super) fn close_all(&mut self, machine: usize, at: Duration) {
        let own = self.pipes.iter().filter(|(_, pipe)| pipe.to == machine);
        for link in own.map(|(&link, _)| LinkId(link)).collect::<Vec<_>>() {
            self.close(link, at);
        }
    }

    /// A power cut or a new address: nothing more crosses its connections.
    pub(super) fn sever(&mut self, machine: usize) {
        self.pipes
            .retain(|_, pipe| pipe.to != machine && pipe.from != machine);
    }

    /// Nothing arrives on the connections that the machine has now before then.
    pub(super) fn hold_until(&mut self, machine: usize, at: Duration) {
        let own = self
            .pipes
            .values_mut()
            .filter(|it| it.to == machine || it.from == machine);
        own.for_each(|pipe| pipe.not_before = at);
    }

    pub(super) fn next(&self) -> Option<(Duration, u64)> {
        let open = self
            .pipes
            .iter()
            .filter(|(_, pipe)| !self.blocked[pipe.from][pipe.to] && !self.asleep[pipe.to]);
        open.filter_map(|(&link, pipe)| Some((pipe.queue.front()?.0.max(pipe.not_before), link)))
            .min()
    }

    pub(super) fn receive(&mut self, link: u64) -> (usize, Input) {
        let pipe = self.pipes.get_mut(&link).unwrap();
        (pipe.to, pipe.queue.pop_front().unwrap().1)
    }
}
