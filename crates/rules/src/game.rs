use serde::{Deserialize, Serialize};

use crate::{Seat, Seed};

/// Everything, beside the rules, that fixes how a hand starts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal {
    pub seed: Seed,
    pub seats: u8,
    /// The first bidder, the dealer, the banker.
    pub opener: Seat,
    /// How many deals in a row were thrown in before this one.
    pub redeals: u8,
}

impl Deal {
    /// The first opener of a match is drawn from the seed; after that it rotates at every deal.
    pub fn new(seed: Seed, seats: u8, last_opener: Option<Seat>, redeals: u8) -> Deal {
        let count = usize::from(seats.max(1));
        let opener = match last_opener {
            Some(last) => last.after(1, count),
            None => drawn_opener(seed, seats),
        };
        Deal {
            seed,
            seats,
            opener,
            redeals,
        }
    }
}

fn drawn_opener(seed: Seed, seats: u8) -> Seat {
    let count = usize::from(seats.max(1));
    Seat::FIRST.after(seed.stream(1).below(count), count)
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Outcome {
    /// By seat. They sum to zero.
    Scores(Vec<i64>),
    /// Thrown in: deal again, and it is no hand of the match.
    Redeal,
}

/// One hand of a game, with all its secrets. Only the host holds one, and it is in no message.
pub trait Game: Sized {
    type Rules;
    /// What a seat asks to do.
    type Action;
    /// What the host tells one seat beside its view.
    type Notice;
    /// All that one viewer may know.
    type View;
    /// Why an action is not allowed.
    type Refusal;

    fn deal(rules: &Self::Rules, deal: &Deal) -> Self;

    /// The unshuffled deck, if some cards stay hidden for good, so that no seed may be published.
    fn hidden_deck(_rules: &Self::Rules) -> Option<Vec<u8>> {
        None
    }

    /// The hand from `deck` as it lies, whatever `deal.seed` is. `None` unless it is the hidden deck
    /// in some order. [`Game::deal`] must give the same for the order that the seed's dice shuffle.
    fn from_deck(_rules: &Self::Rules, _deal: &Deal, _deck: &[u8]) -> Option<Self> {
        None
    }

    /// Who opens the first deal of a match.
    fn first_opener(_rules: &Self::Rules, seed: Seed, seats: u8) -> Seat {
        drawn_opener(seed, seats)
    }

    /// Whether the hand cannot go on without `seat`. Several seats may be waited for at once.
    fn waits_for(&self, seat: Seat) -> bool;

    /// Whether the seats that are waited for answer in secret. The host then takes no answer before
    /// an even pause is over, so that the time does not tell who had a choice.
    fn gathers_answers(&self) -> bool {
        false
    }

    /// The only action of a seat that is waited for but has no choice. The host takes it unasked,
    /// so a game can wait for everybody in order to hide who has a choice.
    fn forced_action(&self, _seat: Seat) -> Option<Self::Action> {
        None
    }

    /// While answers are gathered: the chance, from 0 to 1, that the others would give `seat` of
    /// having a choice. The host pauses by it for people who have none.
    fn odds_of_choice(&self, _seat: Seat) -> f64 {
        0.0
    }

    /// Whether the action is no turn: it leaves the same seats waited for, and the clock running.
    fn is_aside(_action: &Self::Action) -> bool {
        false
    }

    /// Takes an action and returns the notices for each seat, or refuses it and changes nothing.
    /// An action that an onlooker cannot see must change no other seat's view. Nobody else is told of it.
    fn apply(
        &mut self,
        seat: Seat,
        action: &Self::Action,
    ) -> Result<Vec<(Seat, Self::Notice)>, Self::Refusal>;

    /// The notice that brings `seat` up to date at a deal, or when it has missed some.
    fn snapshot(&self, seat: Seat) -> Self::Notice;

    /// `None` is an onlooker, who sees only what is public.
    fn view(&self, viewer: Option<Seat>) -> Self::View;

    /// What `seat` does when its clock runs out; `None` unless it is waited for.
    fn timeout_action(&self, seat: Seat) -> Option<Self::Action>;

    fn outcome(&self) -> Option<Outcome>;
}
