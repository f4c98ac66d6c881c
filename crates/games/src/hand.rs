use rules::{Deal, Game, Outcome, Seat, Seed};

use crate::{Action, Notice, Refusal, Rules, View};

of_any_game! {
    /// One hand of any game, with all its secrets.
    #[derive(Debug, Clone, PartialEq, Eq)]
    Hand {}
}

impl Hand {
    /// The hand as it stands in the first of `views`, if together they determine every secret.
    /// It serves only a match saved in format 1 whose Dou Dizhu hand a new host had rebuilt.
    pub fn rebuild(rules: &Rules, views: &[View]) -> Option<Hand> {
        let Rules::Doudizhu(rules) = rules else {
            return None;
        };
        let views = views.iter().map(|view| match view {
            View::Doudizhu(view) => Some(view.clone()),
            _ => None,
        });
        doudizhu_rules::Hand::rebuild(rules, &views.collect::<Option<Vec<_>>>()?).map(Hand::from)
    }
}

impl Game for Hand {
    type Rules = Rules;
    type Action = Action;
    type Notice = Notice;
    type View = View;
    type Refusal = Refusal;

    fn deal(rules: &Rules, deal: &Deal) -> Hand {
        match rules {
            Rules::Doudizhu(rules) => Hand::Doudizhu(Game::deal(rules, deal)),
            Rules::Zhajinhua(rules) => Hand::Zhajinhua(Game::deal(rules, deal)),
            Rules::Mahjong(rules) => Hand::Mahjong(Game::deal(rules, deal)),
        }
    }

    fn hidden_deck(rules: &Rules) -> Option<Vec<u8>> {
        rules.hidden_deck()
    }

    fn from_deck(rules: &Rules, deal: &Deal, deck: &[u8]) -> Option<Hand> {
        match rules {
            Rules::Doudizhu(rules) => Game::from_deck(rules, deal, deck).map(Hand::Doudizhu),
            Rules::Zhajinhua(rules) => Game::from_deck(rules, deal, deck).map(Hand::Zhajinhua),
            Rules::Mahjong(rules) => Game::from_deck(rules, deal, deck).map(Hand::Mahjong),
        }
    }

    fn first_opener(rules: &Rules, seed: Seed, seats: u8) -> Seat {
        match rules {
            Rules::Doudizhu(rules) => doudizhu_rules::Hand::first_opener(rules, seed, seats),
            Rules::Zhajinhua(rules) => zhajinhua_rules::Hand::first_opener(rules, seed, seats),
            Rules::Mahjong(rules) => mahjong_rules::Hand::first_opener(rules, seed, seats),
        }
    }

    fn waits_for(&self, seat: Seat) -> bool {
        each!(Hand(hand) = self => hand.waits_for(seat))
    }

    fn gathers_answers(&self) -> bool {
        each!(Hand(hand) = self => hand.gathers_answers())
    }

    fn forced_action(&self, seat: Seat) -> Option<Action> {
        each!(Hand(hand) = self => hand.forced_action(seat).map(Action::from))
    }

    fn odds_of_choice(&self, seat: Seat) -> f64 {
        each!(Hand(hand) = self => hand.odds_of_choice(seat))
    }

    fn is_aside(action: &Action) -> bool {
        match action {
            Action::Doudizhu(action) => doudizhu_rules::Hand::is_aside(action),
            Action::Zhajinhua(action) => zhajinhua_rules::Hand::is_aside(action),
            Action::Mahjong(action) => mahjong_rules::Hand::is_aside(action),
        }
    }

    fn apply(&mut self, seat: Seat, action: &Action) -> Result<Vec<(Seat, Notice)>, Refusal> {
        each!((Hand(hand), Action(action)) = (self, action) => {
            let notices = hand.apply(seat, action)?.into_iter();
            Ok(notices.map(|(seat, notice)| (seat, notice.into())).collect())
        }, else Err(Refusal::OtherGame))
    }

    fn snapshot(&self, seat: Seat) -> Notice {
        match self {
            Hand::Doudizhu(hand) => hand.snapshot(seat).into(),
            Hand::Zhajinhua(_) | Hand::Mahjong(_) => Notice::Nothing,
        }
    }

    fn view(&self, viewer: Option<Seat>) -> View {
        each!(Hand(hand) = self => hand.view(viewer).into())
    }

    fn timeout_action(&self, seat: Seat) -> Option<Action> {
        each!(Hand(hand) = self => hand.timeout_action(seat).map(Action::from))
    }

    fn outcome(&self) -> Option<Outcome> {
        each!(Hand(hand) = self => hand.outcome())
    }
}
