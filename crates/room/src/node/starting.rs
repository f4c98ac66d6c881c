//! The ways in which a node begins.

use std::time::Duration;

use rules::{Game, Seat};

use super::links::Links;
use super::seeking::Search;
use super::{Local, NewTable, Node, Role, Saving};
use crate::host::Secrets;
use crate::participant::Member;
use crate::player::Player;
use crate::table::Table;
use crate::token::Token;
use crate::{Contact, Saved, Setup, TableId, Wish};

impl Node {
    fn new(local: Local, saved: Option<&Saved>) -> Node {
        let mut dice = local.seed.dice();
        Node {
            process: Token::draw(&mut dice),
            local,
            dice,
            now: Duration::ZERO,
            role: Role::Joining,
            links: Links::default(),
            player: saved
                .map(|saved| Player::new(saved.snapshot.clone(), saved.audit.clone(), saved.share)),
            promised: saved.map(|saved| saved.promised),
            contact: Contact::Seated,
            has_sat: false,
            wish: Wish::Seat,
            time_up: None,
            wake_at: None,
            phones: Default::default(),
            saving: Saving::default(),
            effects: Vec::new(),
        }
    }

    /// `None` if the bots and the host do not fit the seats, or the seats do not fit the game.
    pub fn host(local: Local, new_table: NewTable) -> Option<Node> {
        let NewTable {
            setup,
            bots,
            code,
            circle,
        } = new_table;
        if !setup.rules.seats().contains(&setup.seats) || bots.len() >= setup.seats.into() {
            return None;
        }
        let mut node = Node::new(local, None);
        let mut table = node.new_table(setup, Seat::FIRST);
        (table.code, table.circle) = (code, circle);
        for (seat, level) in table.seats().skip(table.seats.len() - bots.len()).zip(bots) {
            table.seat_bot(seat, level);
        }
        node.begin_hosting(table, Secrets::default());
        Some(node)
    }

    /// Plays `hand` out from where it stands, in `seat` and against bots. The caller should discard
    /// its saves. `None` if the hand is not of that setup, or has no such seat.
    pub fn practise(local: Local, setup: Setup, hand: games::Hand, seat: Seat) -> Option<Node> {
        let fits = setup.rules.seats().contains(&setup.seats)
            && hand.view(Some(seat)).fits(&setup.rules, Some(seat));
        if !fits || seat.index() >= setup.seats.into() {
            return None;
        }
        let mut node = Node::new(local, None);
        let table = node.new_table(setup, seat);
        node.begin_hosting(table, Secrets::default())
            .play_on_from(hand);
        Some(node)
    }

    fn new_table(&mut self, setup: Setup, seat: Seat) -> Table {
        let host = Member::new(self.local.key, self.local.person.clone());
        Table::new(TableId(Token::draw(&mut self.dice)), setup, host, seat)
    }

    /// Asks for what it wishes over the first link that opens. A member gets their place back, and
    /// `saved` is their copy of that table, if they have one.
    pub fn join(local: Local, saved: Option<Saved>, wish: Wish) -> Node {
        let saved = saved.filter(|saved| saved.belongs_to(local.key));
        Node {
            wish,
            ..Node::new(local, saved.as_ref())
        }
    }

    /// Looks for the saved table. Its last host hosts again if it finds no other.
    /// `None` if the match is somebody else's.
    pub fn resume(local: Local, saved: Saved) -> Option<Node> {
        if !saved.belongs_to(local.key) {
            return None;
        }
        let mut node = Node::new(local, Some(&saved));
        let table = &saved.snapshot.table;
        let hosted =
            saved.snapshot.me() == Some(table.host()) && saved.promised == table.branch.term();
        node.role = Role::Seeking(Box::new(Search::new(node.now, Secrets::default(), hosted)));
        Some(node)
    }
}
