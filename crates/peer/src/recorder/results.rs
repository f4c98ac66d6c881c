//! What the history keeps of a table's view.

use room::{Dropped, Key, Occupant, PlayerId, PlayerView, ShuffleVerdict, Stage, TableView};
use rules::Seat;
use store::history::{self, End, HandSeat, Match, MatchId, PlayedHand, RecordedPlayer, SheetLine};

/// A view, and the verdicts on the hands whose end was reported with it.
#[derive(Clone)]
pub(super) struct Sight {
    pub(super) view: TableView,
    pub(super) verdicts: Vec<(u32, ShuffleVerdict)>,
    /// What the table dropped just before it.
    pub(super) dropped: Option<Dropped>,
}

impl Sight {
    pub(super) fn of(view: &TableView) -> Sight {
        Sight {
            view: view.clone(),
            verdicts: Vec::new(),
            dropped: None,
        }
    }

    /// Whether `new` differs in anything that is recorded, or in who can swap results.
    pub(super) fn lacks_news_of(&self, new: &TableView) -> bool {
        let old = &self.view;
        let moment = |it: &TableView| (MatchId::of(it), it.revision, it.scored, it.me, it.stage);
        moment(old) != moment(new)
            || (&old.hands, &old.standings) != (&new.hands, &new.standings)
            || old.players != new.players
            || last_game(old) != last_game(new)
    }

    /// This player's line of the sheet.
    pub(super) fn me(&self) -> Option<usize> {
        self.line_of(self.view.me?)
    }

    pub(super) fn has_played(&self, player: PlayerId) -> bool {
        (self.view.standings.iter()).any(|it| it.player == player && it.hands > 0)
    }

    /// The other people whose computers are connected, and who have or have had a seat.
    pub(super) fn company(&self) -> impl Iterator<Item = (PlayerId, Key)> {
        let is_here =
            |it: &&PlayerView| matches!(it.occupant, Occupant::Member { away: false, .. });
        let here = (self.view.players.iter().filter(is_here)).filter(|it| it.is_on_computer());
        here.filter_map(|it| Some((it.id, it.key.filter(|&key| key != self.view.key)?)))
    }

    pub(super) fn result(&self) -> Option<Match> {
        let view = &self.view;
        let line = |standing: &room::Standing| {
            let player = view.player(standing.player)?;
            Some(SheetLine {
                player: recorded(player)?,
                bot_seat: match player.occupant {
                    Occupant::Bot(_, seat) => Some(seat),
                    _ => None,
                },
                total: standing.total,
                hands: standing.hands,
            })
        };
        Some(Match {
            id: MatchId::of(view),
            at: history::now(),
            name: view.setup.name.resized(),
            rules: view.match_rules,
            sheet: view.standings.iter().map(line).collect::<Option<_>>()?,
            hands: view.scored,
            end: match view.stage {
                Stage::MatchOver { dissolved: false } => End::Finished,
                Stage::MatchOver { dissolved: true } => End::Dissolved,
                Stage::Lobby | Stage::Playing | Stage::HandOver => End::Unfinished,
            },
            revision: view.revision,
            circle: view.circle.clone(),
        })
    }

    /// The scored hands that the history may lack, when it has all those of `kept`.
    pub(super) fn hands_since(&self, kept: Option<&TableView>) -> Vec<PlayedHand> {
        let view = &self.view;
        let whose = |it: &TableView| (MatchId::of(it), it.revision.merges, it.me);
        let kept = kept.filter(|kept| whose(kept) == whose(view));
        let is_kept = |&number: &u32| {
            number < view.scored
                && self.verdict(number).is_none()
                && kept.is_some_and(|kept| kept.hand(number) == view.hand(number))
        };
        let oldest = view.scored.saturating_sub(view.hands.len() as u32) + 1;
        let numbers = (oldest..=view.scored).skip_while(is_kept);
        numbers.filter_map(|number| self.hand(number)).collect()
    }

    fn hand(&self, number: u32) -> Option<PlayedHand> {
        let (view, scored) = (&self.view, self.view.hand(number)?);
        let seat = scored.iter().position(|it| Some(it.player) == view.me);
        let seats = scored.iter().map(|it| {
            Some(HandSeat {
                line: self.line_of(it.player)?,
                player: recorded(view.player(it.player)?)?,
                score: it.score,
                won: it.won,
                role: it.role,
            })
        });
        let mut hand = PlayedHand {
            number,
            at: history::now(),
            seat: seat.and_then(Seat::new),
            seats: seats.collect::<Option<_>>()?,
            view: None,
            unattended: room::StepSet::default(),
            shuffle: self.verdict(number).unwrap_or(ShuffleVerdict::Unverified),
        };
        if let Some(game) = last_game(view).filter(|_| number == view.scored)
            && game.fits(&view.match_rules, game.seat().and(hand.seat))
            && game.scores() == Some(hand.scores())
        {
            // A match that was saved in format 1 has no roles or winners on its sheet.
            for (seat, result) in hand.seats.iter_mut().zip(game.results()?) {
                (seat.won, seat.role) = (result.won, Some(result.role));
            }
            (hand.view, hand.unattended) = (Some(game.clone()), view.unattended.clone());
        }
        Some(hand)
    }

    fn verdict(&self, number: u32) -> Option<ShuffleVerdict> {
        let found = self.verdicts.iter().rfind(|(of, _)| *of == number);
        found.map(|&(_, verdict)| verdict)
    }

    fn line_of(&self, player: PlayerId) -> Option<usize> {
        (self.view.standings.iter()).position(|it| it.player == player)
    }
}

/// The last scored hand, while it is still on the table.
fn last_game(view: &TableView) -> Option<&games::View> {
    (view.game.as_ref()).filter(|_| view.hand_no == view.scored && view.stage != Stage::Playing)
}

fn recorded(player: &PlayerView) -> Option<RecordedPlayer> {
    match &player.occupant {
        Occupant::Free => None,
        Occupant::Bot(level, _) => Some(RecordedPlayer::Bot(*level)),
        Occupant::Member { person, .. } => Some(RecordedPlayer::Member {
            key: player.key?,
            person: person.clone(),
        }),
    }
}
