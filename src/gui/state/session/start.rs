//! From what the player chose to what the peer is started with.

use std::net::SocketAddr;
use std::num::NonZeroU16;

use peer::{Code, Invitation, Listen, NoTarget, Start, Target};
use room::{Person, Refusal, Setup, TableName, Wish};

use super::context::Context;
use crate::gui::action::{Field, StartMode};
use crate::gui::state::alert::Toast;
use crate::gui::state::prefs::Prefs;

pub(super) struct StartPlan {
    pub(super) start: Start,
    pub(super) person: Person,
    pub(super) request: Option<JoinRequest>,
    /// Hands the seat to the computer as soon as there is one.
    pub(super) auto: bool,
    pub(super) phones: bool,
    /// The host's form chose its circle, and will offer that again.
    pub(super) from_form: bool,
}

/// A table to join, kept in case it asks for its code.
#[derive(Clone)]
pub(crate) struct JoinRequest {
    target: Target,
    listen: Listen,
    code: Option<Code>,
    wish: Wish,
    /// The command line gave a name, which replaces the one that the player had at the table.
    rename: bool,
    /// As it is shown and remembered.
    pub(super) address: Option<String>,
}

pub(super) fn plan(
    mode: &StartMode,
    again: Option<&JoinRequest>,
    context: &Context,
) -> Result<StartPlan, Toast> {
    let (prefs, forms, listen) = (&context.prefs, &context.forms, Listen::lan());
    let plan = |start| StartPlan {
        start,
        person: prefs.person.clone(),
        request: None,
        auto: false,
        phones: false,
        from_form: matches!(mode, StartMode::Host),
    };
    let join = |request: JoinRequest| {
        let JoinRequest {
            target,
            listen,
            code,
            wish,
            rename,
            ..
        } = request.clone();
        StartPlan {
            request: Some(request),
            ..plan(Start::Join {
                target,
                listen,
                code,
                wish,
                rename,
            })
        }
    };
    let request = |target, address| JoinRequest {
        target,
        listen,
        code: None,
        wish: Wish::SeatOrWait,
        rename: false,
        address,
    };
    let join_typed = |typed: &str| {
        let Invitation { target, code } = Invitation::read(typed).map_err(|why| match why {
            NoTarget::BadCode => Toast::BadCode,
            _ => Toast::BadAddress,
        })?;
        // The pasted text is not kept, since it may hold the code.
        let address = Some(target.to_string());
        Ok::<_, Toast>(join(JoinRequest {
            code,
            ..request(target, address)
        }))
    };
    let again = || again.cloned().ok_or(Toast::Refused(Refusal::NotNow));
    Ok(match mode {
        StartMode::Host => {
            let name = forms.typed(Field::TableName).parse();
            plan(Start::Host {
                setup: Setup {
                    rotation: prefs.settings.table.rotation,
                    ..setup(name.unwrap_or_else(|_| prefs.person.name.resized()), prefs)
                },
                bots: Vec::new(),
                listen: Some(listen),
                code: prefs.settings.table.code.then(Code::random),
                circle: context.circles.choice(prefs),
            })
        }
        StartMode::Solo => {
            let setup = Setup {
                clock: NonZeroU16::new(prefs.settings.table.solo_clock),
                clock_when_alone: true,
                ..setup(prefs.person.name.resized(), prefs)
            };
            let bots = vec![setup.stand_in; usize::from(setup.seats) - 1];
            plan(Start::Host {
                setup,
                bots,
                listen: None,
                code: None,
                circle: None,
            })
        }
        StartMode::Practice { hand, seat } => plan(Start::Practice {
            hand: (**hand).clone(),
            seat: *seat,
            level: prefs.settings.table.level,
        }),
        StartMode::Resume(save) => plan(Start::Resume {
            listen,
            save: Some(*save),
            rename: false,
        }),
        StartMode::Listed(listing, watch) => {
            let address = listing.addresses.first().map(SocketAddr::to_string);
            join(JoinRequest {
                wish: if *watch {
                    Wish::Watch
                } else {
                    Wish::SeatOrWait
                },
                ..request((&**listing).into(), address)
            })
        }
        StartMode::Recent(address) => join_typed(address)?,
        StartMode::TypedAddress => join_typed(forms.typed(Field::Address))?,
        StartMode::TypedCode => {
            let code = forms
                .typed(Field::Code)
                .parse()
                .map_err(|_| Toast::BadCode)?;
            join(JoinRequest {
                code: Some(code),
                ..again()?
            })
        }
        StartMode::CommandLine {
            start,
            person,
            auto,
            phones,
        } => {
            let plan = match (**start).clone() {
                Start::Join {
                    target,
                    listen,
                    code,
                    wish,
                    rename,
                } => join(JoinRequest {
                    target,
                    listen,
                    code,
                    wish,
                    rename,
                    address: None,
                }),
                other => plan(other),
            };
            StartPlan {
                person: person.clone(),
                auto: *auto,
                phones: *phones,
                ..plan
            }
        }
    })
}

fn setup(name: TableName, prefs: &Prefs) -> Setup {
    let options = prefs.settings.table;
    Setup {
        hands: NonZeroU16::new(options.hands),
        clock: NonZeroU16::new(options.clock),
        clock_when_alone: false,
        stand_in: options.level,
        pace: options.pace,
        seats: prefs.settings.games.seats(),
        ..Setup::new(name, prefs.settings.games.rules())
    }
}
