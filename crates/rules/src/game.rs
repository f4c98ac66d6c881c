use serde::{Deserialize, Serialize};

use crate::{Seat, Seed};

/// Everything, beside the rules, that fixes how a hand starts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal {
    pub seed: Seed,
    pub seats: u8,
    /// The seat whose privilege rotates: the first bidder, the dealer.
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
            None => Seat::FIRST.after(seed.stream(1).below(count), count),
        };
        Deal {
            seed,
            seats,
            opener,
            redeals,
        }
    }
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

    /// Whether the hand cannot go on without `seat`. Several seats may be waited for at once.
    fn waits_for(&self, seat: Seat) -> bool;

    /// Takes an action and returns the notices for each seat, or refuses it and changes nothing.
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

    /// The hand that `deal` and the actions in `view` lead to, if it shows exactly that view.
    /// This is how a player checks the shuffle once the seed is revealed.
    fn replay(rules: &Self::Rules, deal: &Deal, view: &Self::View) -> Option<Self>;

    /// The hand as it stands in the first of `views`, if together they determine every secret.
    /// The others are of the same deal, at any moment. This is how a hand outlives its host.
    fn rebuild(_rules: &Self::Rules, _views: &[Self::View]) -> Option<Self> {
        None
    }
}
