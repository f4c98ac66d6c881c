//! The ways in which a node begins.

use std::time::Duration;

use rules::{Game, Seat};

use super::links::Links;
use super::seeking::Search;
use super::{Local, NewTable, Node, Role, Unsaved};
use crate::host::Secrets;
use crate::player::Player;
use crate::table::{Sitter, Table};
use crate::token::Token;
use crate::{Contact, Saved, Setup, TableId};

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
            player: saved.map(|saved| Player::new(saved.snapshot.clone(), saved.audit.clone())),
            promised: saved.map(|saved| saved.promised),
            contact: Contact::Seated,
            has_sat: false,
            watching: false,
            unsaved: Unsaved::Nothing,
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
        let mut table = Table::new(TableId(Token::draw(&mut node.dice)), setup, Seat::FIRST);
        (table.code, table.circle) = (code, circle);
        for (chair, &level) in table.chairs.iter_mut().rev().zip(bots.iter().rev()) {
            chair.sitter = Sitter::Bot(level);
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
        let mut table = Table::new(TableId(Token::draw(&mut node.dice)), setup, seat);
        for other in table.seats().filter(|&other| other != seat) {
            table.chairs[other.index()].sitter = Sitter::Bot(table.setup.stand_in);
        }
        node.begin_hosting(table, Secrets::default())
            .play_on_from(hand);
        Some(node)
    }

    /// Asks for a seat, or to watch, over the first link that opens. `saved` counts if it is of
    /// the same table, and whoever has a seat there gets it back.
    pub fn join(local: Local, saved: Option<&Saved>, watch: bool) -> Node {
        let own = saved.filter(|saved| saved.belongs_to(local.key));
        Node {
            watching: watch,
            ..Node::new(local, own)
        }
    }

    /// Looks for the saved table. Its last host hosts again if it finds no other.
    /// `None` if the match is somebody else's.
    pub fn resume(local: Local, saved: Saved) -> Option<Node> {
        if !saved.belongs_to(local.key) {
            return None;
        }
        let mut node = Node::new(local, Some(&saved));
        let hosted =
            saved.secrets.is_some() && saved.promised == saved.snapshot.table.history.reign;
        node.role = Role::Seeking(Box::new(Search::new(node.now, saved.secrets, hosted)));
        Some(node)
    }
}
