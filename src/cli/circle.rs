//! `doudizhu circle`: makes a correction to a circle's ledger, and prints the ledger.

use std::io;

use peer::CircleChoice;
use presentation::{Calendar, Span};
use room::{Key, Name};
use store::history::{self, Correction, Filter, History, MatchId, MemberStanding};
use store::{Home, NotCorrected, Profile};

use super::json::ledger::{self, Line};
use super::lines;
use crate::Failure;

const A_PAGE: usize = 100;
/// The fewest digits of an id that name a member.
const SHORT_ID: usize = 8;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Its name, number or id
    circle: CircleChoice,
    /// Print the standings, matches and corrections, a JSON object a line
    #[arg(long, required = true)]
    json: bool,
    /// Which matches count. A day and a month begin at 06:00
    #[arg(long, value_enum, default_value = "all")]
    period: Period,
    /// The evening or the month of this day, such as 2026-02-17, in place of today's
    #[arg(long, value_name = "DATE", requires = "period")]
    on: Option<String>,
    /// Only the matches of this game
    #[arg(long)]
    game: Option<String>,
    /// Whose history, unless it is that of the player whom the game starts with
    #[arg(long, value_name = "N")]
    profile: Option<u32>,
    #[command(flatten)]
    asked: Asked,
    /// The member whose row and name --join keeps
    #[arg(long, value_name = "MEMBER", requires = "join")]
    into: Option<String>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Period {
    #[value(alias = "tonight")]
    Evening,
    Month,
    All,
}

#[derive(clap::Args)]
#[group(multiple = false)]
struct Asked {
    /// Take the match with this id out of the standings
    #[arg(long, value_name = "MATCH")]
    strike: Option<String>,
    /// Count a struck match again
    #[arg(long, value_name = "MATCH")]
    restore: Option<String>,
    /// Count this member, by name or id, as another device of the one given with --into
    #[arg(long, value_name = "MEMBER", requires = "into")]
    join: Option<String>,
    /// Give the joined device with this id its own row again
    #[arg(long, value_name = "ID")]
    separate: Option<String>,
    /// Give the circle another name
    #[arg(long, value_name = "NAME")]
    rename: Option<Name>,
    /// Leave the circle. Your results stay
    #[arg(long)]
    leave: bool,
    /// Come back to it
    #[arg(long)]
    rejoin: bool,
}

pub(crate) fn run(options: &Options) -> Result<(), Failure> {
    let (home, filter) = (Home::find()?, options.filter()?);
    let profile = options.profile.unwrap_or_else(|| Profile::first(&home));
    let unknown = "no such circle is known here; `doudizhu history --json` lists them";
    let history = History::existing(&home, profile)?.ok_or(unknown)?;
    let found = options.circle.find(&history.circles()?)?;
    let circle = found.ok_or(unknown)?.circle.id;
    let members = history.standings(circle, Filter::default())?.members;
    if let Some(correction) = options.correction(&members)? {
        history.correct(circle, &correction, history::now())?;
    }
    for page in 0.. {
        let found = history
            .ledger(circle, &filter, page, A_PAGE)?
            .ok_or(unknown)?;
        let head = (page == 0).then(|| ledger::head(&found, &filter));
        let mut all = head.into_iter().flatten().chain(ledger::lists(&found));
        match all.try_for_each(|line| print(&line)) {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => break,
            printed => printed?,
        }
        if (page + 1) * A_PAGE >= found.matches.total.max(found.corrections.total) {
            break;
        }
    }
    Ok(())
}

fn print(line: &Line) -> io::Result<()> {
    lines::write(&serde_json::to_string(line)?)
}

impl Options {
    fn filter(&self) -> Result<Filter, Failure> {
        let calendar = Calendar::local();
        let at = match &self.on {
            Some(day) => (calendar.start_of(day))
                .ok_or_else(|| format!("{day:?} is not a date; write it like 2026-02-17"))?,
            None => history::now(),
        };
        let span = match self.period {
            Period::Evening => Span::Evening,
            Period::Month => Span::Month,
            Period::All => Span::AllTime,
        };
        let rules = self.game.as_ref().map(|it| games::Rules::named(it, None));
        Ok(Filter {
            game: rules.transpose()?.map(|it| it.game().to_owned()),
            period: calendar.period(span, at),
        })
    }

    fn correction(&self, members: &[MemberStanding]) -> Result<Option<Correction>, Failure> {
        let played =
            |id: &String| MatchId::try_from(id.clone()).or(Err(NotCorrected::UnknownMatch));
        let asked = &self.asked;
        Ok(Some(if let Some(id) = &asked.strike {
            Correction::Strike(played(id)?)
        } else if let Some(id) = &asked.restore {
            Correction::Restore(played(id)?)
        } else if let (Some(device), Some(into)) = (&asked.join, &self.into) {
            let (device, into) = (member(members, device)?, member(members, into)?);
            Correction::Join { device, into }
        } else if let Some(device) = &asked.separate {
            Correction::Separate(member(members, device)?)
        } else if let Some(name) = &asked.rename {
            Correction::Rename(name.clone())
        } else if asked.leave {
            Correction::Leave
        } else if asked.rejoin {
            Correction::Rejoin
        } else {
            return Ok(None);
        }))
    }
}

/// The one with that nickname, or the device whose id starts so.
fn member(members: &[MemberStanding], typed: &str) -> Result<Key, Failure> {
    let id = |key: &Key| serde_json::json!(key).as_str().unwrap_or("").to_owned();
    let name = typed.parse::<Name>().ok();
    let is_named = |it: &&MemberStanding| {
        (name.as_ref()).is_some_and(|name| peer::is_same_name(name, &it.person.name))
    };
    let devices = members
        .iter()
        .flat_map(|it| it.joined.iter().chain([&it.key]));
    let by_id = devices.filter(|key| typed.len() >= SHORT_ID && id(key).starts_with(typed));
    match Vec::from_iter(by_id.chain(members.iter().filter(is_named).map(|it| &it.key)))[..] {
        [] => Err(format!("{}: {typed:?}", NotCorrected::UnknownMember).into()),
        [only] => Ok(*only),
        ref several => {
            let ids = Vec::from_iter(several.iter().map(|key| id(key)[..SHORT_ID].to_owned()));
            let ids = ids.join(", ");
            Err(format!("several members are called {typed:?}; give the id of one: {ids}").into())
        }
    }
}
