//! The game that was chosen last, and how each game was last played.

use std::collections::BTreeMap;

use games::Rules;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Written", try_from = "Written")]
pub struct LastGames {
    chosen: Choice,
    others: BTreeMap<&'static str, Choice>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Choice {
    rules: Rules,
    seats: u8,
}

impl Choice {
    fn usual(rules: Rules) -> Choice {
        let seats = rules.usual_seats();
        Choice { rules, seats }
    }
}

impl Default for Choice {
    fn default() -> Choice {
        Choice::usual(Rules::default())
    }
}

impl LastGames {
    /// The chosen game, with its house rules.
    pub fn rules(&self) -> Rules {
        self.chosen.rules
    }

    /// Always a number that the chosen game allows.
    pub fn seats(&self) -> u8 {
        self.chosen.seats
    }

    /// Switches to the game of `rules` as it was last played, or else with these rules.
    pub fn set_game(&mut self, rules: Rules) {
        self.others.insert(self.rules().game(), self.chosen);
        self.chosen = (self.others.remove(rules.game())).unwrap_or(Choice::usual(rules));
    }

    /// Also switches to their game.
    pub fn set_rules(&mut self, rules: Rules) {
        self.set_game(rules);
        self.chosen.rules = rules;
    }

    /// Switches to the game's variant for so many, if it takes that.
    pub fn set_players(&mut self, seats: u8) {
        if let Some(rules) = self.rules().for_seats(seats) {
            self.set_game(rules);
            self.set_seats(seats);
        }
    }

    /// Takes the nearest number that the chosen game allows.
    pub fn set_seats(&mut self, seats: u8) {
        let (fewest, most) = self.rules().seats().into_inner();
        self.chosen.seats = seats.clamp(fewest, most);
    }
}

/// For a person to edit: `chosen = "doudizhu"`, and under each game's name `rules = "happy wild=on"`.
#[derive(Serialize, Deserialize)]
struct Written {
    chosen: Option<String>,
    #[serde(flatten)]
    games: BTreeMap<String, WrittenChoice>,
}

#[derive(Serialize, Deserialize)]
struct WrittenChoice {
    #[serde(default)]
    rules: String,
    seats: Option<u8>,
}

impl From<LastGames> for Written {
    fn from(last: LastGames) -> Written {
        let write = |Choice { rules, seats }| {
            let (game, seats) = (rules.game(), Some(seats));
            let rules = rules.to_string()[game.len()..].trim().to_owned();
            (game.to_owned(), WrittenChoice { rules, seats })
        };
        let all = last.others.into_values().chain([last.chosen]);
        Written {
            chosen: Some(last.chosen.rules.game().to_owned()),
            games: all.map(write).collect(),
        }
    }
}

impl TryFrom<Written> for LastGames {
    type Error = Box<dyn std::error::Error>;

    fn try_from(written: Written) -> Result<LastGames, Self::Error> {
        let mut last = LastGames::default();
        for (game, choice) in written.games {
            last.set_rules(format!("{game} {}", choice.rules).parse()?);
            let seats = choice.seats.unwrap_or(last.seats());
            if !last.rules().seats().contains(&seats) {
                return Err(format!("{} is not for {seats} players", last.rules().game()).into());
            }
            last.set_seats(seats);
        }
        let chosen = written.chosen.map(|game| Rules::named(&game, None));
        last.set_game(chosen.transpose()?.unwrap_or_default());
        Ok(last)
    }
}
