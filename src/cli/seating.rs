//! The options of `host` and `join`, with or without a window.

use std::net::IpAddr;
use std::num::NonZeroU16;
use std::sync::Arc;
use std::time::Duration;

use peer::{CircleChoice, Code, DEFAULT_PORT, Invitation, Listen, SaveId, Start, Target};
use presentation::Language;
use room::{Name, Person, Setup, TableName};
use rules::{Level, Named};
use store::{Home, Profile, SettingsFile};

use crate::Failure;

/// Everything that it takes to start a [`peer::Peer`], as the command line asked for it.
pub(crate) struct Seating {
    pub(crate) profile: Arc<Profile>,
    pub(crate) person: Person,
    pub(crate) start: Start,
    pub(crate) auto: bool,
    /// Invites phones once it hosts.
    pub(crate) phones: bool,
    pub(crate) json: bool,
    /// A seat without a window stays for the next match.
    pub(crate) stay: bool,
    /// How long a seat without a window looks for a lost table.
    pub(crate) patience: Option<Duration>,
}

#[derive(clap::Args)]
struct SeatOptions {
    /// No window: events out and commands in, a JSON object a line
    #[arg(long)]
    json: bool,
    /// Nickname, shortened to 12 characters; when hosting, also the table's name, of up to 30
    #[arg(long)]
    name: Option<TableName>,
    /// The computer plays this seat and is always ready
    #[arg(long)]
    auto: bool,
    /// The table's code, six digits
    #[arg(long)]
    code: Option<Code>,
    /// Continue the latest unfinished match, as host or as guest; with --name, that player's
    #[arg(long)]
    resume: bool,
    /// The port to listen on; the default one gives way to the next free, and 0 is any
    #[arg(long, default_value_t = DEFAULT_PORT)]
    port: u16,
    /// The address to listen on; the default is all of them, IPv6 too
    #[arg(long, value_name = "ADDR", default_value_t = Listen::lan().bind)]
    bind: IpAddr,
    /// Stay out of mDNS, and neither send broadcasts nor answer them
    #[arg(long)]
    no_announce: bool,
    /// With --json, stay for another match when one is over
    #[arg(long)]
    stay: bool,
    /// With --json, seconds to look for a lost table before failing; 0 looks for ever
    #[arg(long, value_name = "S", default_value_t = 120)]
    patience: u32,
}

#[derive(clap::Args)]
pub(crate) struct HostOptions {
    #[command(flatten)]
    seat: SeatOptions,
    /// The game to play: doudizhu, doudizhu2 (for two), doudizhu4 (for four), zhajinhua or mahjong
    #[arg(long, default_value = games::Rules::default().game())]
    game: String,
    /// The set of rules
    #[arg(long)]
    preset: Option<String>,
    /// A house rule that differs from the preset; it may be repeated
    #[arg(long, value_name = "NAME=VALUE")]
    rule: Vec<String>,
    /// Play at a table of the circle with this name, number or id; a new name founds one
    #[arg(long, value_name = "NAME")]
    circle: Option<CircleChoice>,
    /// Seats, where the game allows a choice
    #[arg(long, visible_alias = "seats", value_name = "N")]
    players: Option<u8>,
    /// How many seats the computer takes
    #[arg(long, value_name = "N", default_value_t = 0)]
    bots: u8,
    /// How well bots, stand-ins and --auto play: easy, normal or expert
    #[arg(long, default_value = Level::default().name())]
    level: Level,
    /// Hands in the match; 0 is open-ended
    #[arg(long, value_name = "N", default_value_t = 8)]
    hands: u16,
    /// Seconds a turn; with 0 there is no clock, and the table waits for an absent player
    /// [default: 30]
    #[arg(long, value_name = "S")]
    clock: Option<u16>,
    /// Those who wait for a seat take over after each hand from those who have sat longest
    #[arg(long)]
    rotate: bool,
    /// Serves the page on which friends play from their phones
    #[arg(long)]
    phones: bool,
    /// Scales pauses and bots' thinking time; 0 is none
    #[arg(long, value_name = "X", default_value = "1", value_parser = percent)]
    pace: u16,
}

#[derive(clap::Args)]
pub(crate) struct JoinOptions {
    /// address[:port], the host's name, or a whole invitation
    #[arg(conflicts_with = "resume")]
    table: Vec<String>,
    /// As a spectator
    #[arg(long, conflicts_with = "resume")]
    watch: bool,
    /// If no seat is free, watch and wait for one
    #[arg(long, conflicts_with_all = ["resume", "watch"])]
    wait: bool,
    #[command(flatten)]
    seat: SeatOptions,
}

fn percent(typed: &str) -> Result<u16, &'static str> {
    match typed.parse::<f64>() {
        Ok(0.0) => Ok(0),
        Ok(pace) if (0.0..=100.0).contains(&pace) => Ok(((pace * 100.0).round() as u16).max(1)),
        _ => Err("the pace is a number from 0 to 100"),
    }
}

impl SeatOptions {
    /// `--name` picks the profile of whoever left a match under that name. If somebody comes back
    /// to their seat, their profile is thus not taken by another who starts at the same moment.
    fn take_profile(
        &self,
        home: &Home,
        returns: bool,
    ) -> Result<(Profile, Option<SaveId>), Failure> {
        let mut found = None;
        if let Some(name) = self.name.as_ref().filter(|_| returns || self.resume) {
            // Version 0.1.0 cut a long one as decoding does, without a mark.
            let forms = [name.resized(), Name::try_from(name.to_string())?];
            found = peer::take_latest_unfinished(home, |it| forms.contains(&it.person.name))?;
        }
        if found.is_none() && self.resume {
            found = peer::take_latest_unfinished(home, |_| true)?;
        }
        Ok(match found {
            Some((profile, unfinished)) => (profile, Some(unfinished.id)),
            None => (Profile::take(home)?, None),
        })
    }

    /// `returns` is whether it may be a return to a seat, also without `--resume`.
    fn seating(
        self,
        returns: bool,
        start: impl FnOnce(&Person, Listen) -> Start,
    ) -> Result<Seating, Failure> {
        let home = Home::find()?;
        let (profile, save) = self.take_profile(&home, returns)?;
        let (settings, faults) = SettingsFile::new(&home).load();
        // A window shows them itself.
        if self.json {
            for fault in faults.into_iter().chain(profile.faults()) {
                eprintln!("doudizhu: {fault}");
            }
        }
        let mut person = profile.person(settings.language.unwrap_or_else(Language::of_system))?;
        let rename = self.name.is_some();
        if let Some(name) = &self.name {
            person.name = name.resized();
            if person.name.as_str() != name.as_str() {
                let (most, kept) = (Name::MOST, &person.name);
                eprintln!(
                    "doudizhu: a nickname has at most {most} characters, so yours is shortened to \"{kept}\""
                );
            }
        }
        let listen = Listen {
            bind: self.bind,
            port: self.port,
            announce: !self.no_announce,
        };
        Ok(Seating {
            start: if self.resume {
                Start::Resume {
                    listen,
                    save,
                    rename,
                }
            } else {
                start(&person, listen)
            },
            profile: Arc::new(profile),
            person,
            auto: self.auto,
            phones: false,
            json: self.json,
            stay: self.stay,
            patience: (self.patience > 0).then(|| Duration::from_secs(self.patience.into())),
        })
    }
}

impl HostOptions {
    pub(crate) fn seating(self) -> Result<Seating, Failure> {
        let preset = games::Rules::named(&self.game, self.preset.as_deref())?;
        let rules = self
            .rule
            .iter()
            .try_fold(preset, |rules, setting| rules.with_setting(setting))?;
        let (fewest, most) = rules.seats().into_inner();
        let seats = self.players.unwrap_or(rules.usual_seats());
        if !rules.seats().contains(&seats) {
            let allowed = if fewest == most {
                most.to_string()
            } else {
                format!("{fewest} to {most}")
            };
            let other = rules
                .for_seats(seats)
                .map(|it| format!("; try --game {}", it.game()));
            let (game, advice) = (rules.game(), other.unwrap_or_default());
            return Err(format!("{game} is for {allowed} players, not {seats}{advice}").into());
        }
        if self.bots >= seats {
            return Err(
                format!("a table of {seats} has room for at most {} bots", seats - 1).into(),
            );
        }
        if self.phones && !peer::HAS_PAGE {
            return Err(peer::Trouble::NoPage.into());
        }
        let (code, name) = (self.seat.code, self.seat.name.clone());
        // In a window, somebody who is alone with bots has a clock only if they ask for one.
        let clock_when_alone = self.seat.json || self.clock.is_some();
        let seating = self.seat.seating(false, |person, listen| Start::Host {
            setup: Setup {
                clock_when_alone,
                rotation: self.rotate,
                name: name.unwrap_or_else(|| person.name.resized()),
                rules,
                seats,
                hands: NonZeroU16::new(self.hands),
                clock: NonZeroU16::new(self.clock.unwrap_or(30)),
                pace: self.pace,
                stand_in: self.level,
            },
            bots: vec![self.level; self.bots.into()],
            listen: Some(listen),
            circle: self.circle,
            code,
        })?;
        Ok(Seating {
            phones: self.phones,
            ..seating
        })
    }
}

impl JoinOptions {
    pub(crate) fn seating(self) -> Result<Seating, Failure> {
        let wish = match (self.watch, self.seat.json && !self.wait) {
            (true, _) => room::Wish::Watch,
            (false, true) => room::Wish::Seat,
            (false, false) => room::Wish::SeatOrWait,
        };
        let (target, code) = match super::invitation(&self.table)? {
            Some(Invitation { target, code }) => (target, self.seat.code.or(code)),
            None => (Target::only_table(), self.seat.code),
        };
        let rename = self.seat.name.is_some();
        self.seat.seating(!self.watch, |_, listen| Start::Join {
            target,
            listen,
            code,
            wish,
            rename,
        })
    }
}
