//! Commands, options and their values may come in any case or width.

use std::any::TypeId;
use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Arg, Command};
use rules::fold;

/// The arguments as `program` spells them. Names, paths and what it does not know stay as typed.
pub(crate) fn respell(program: &Command, typed: impl Iterator<Item = OsString>) -> Vec<OsString> {
    let mut arguments: Vec<_> = typed.collect();
    let [_, name, rest @ ..] = &mut arguments[..] else {
        return arguments;
    };
    let Some(command) = program.find_subcommand(fold(&name.to_string_lossy())) else {
        return arguments;
    };
    *name = command.get_name().into();
    let mut awaited = None;
    for argument in rest.iter_mut().take_while(|it| **it != "--") {
        let of_value = awaited.take();
        let Some(text) = argument.to_str() else {
            continue;
        };
        if let Some(option) = of_value {
            *argument = value(option, text).into();
            continue;
        }
        let joined = text.split_once(['=', '＝']);
        let flag = fold(joined.map_or(text, |(flag, _)| flag));
        match (option(command, &flag), joined) {
            (Some(option), Some((_, text))) => {
                *argument = format!("{flag}={}", value(option, text)).into();
            }
            (Some(option), None) => {
                awaited = option.get_action().takes_values().then_some(option);
                *argument = flag.into();
            }
            (None, _) => {}
        }
    }
    arguments
}

fn option<'a>(command: &'a Command, flag: &str) -> Option<&'a Arg> {
    let long = flag.strip_prefix("--")?;
    let is_it =
        |it: &&Arg| (it.get_long_and_visible_aliases()).is_some_and(|all| all.contains(&long));
    command.get_arguments().find(is_it)
}

fn value(option: &Arg, typed: &str) -> String {
    let kept = [
        TypeId::of::<room::Name>(),
        TypeId::of::<room::TableName>(),
        TypeId::of::<peer::CircleChoice>(),
        TypeId::of::<PathBuf>(),
    ];
    let kind = option.get_value_parser().type_id();
    match kept.iter().any(|it| kind == *it) {
        true => typed.to_owned(),
        false => fold(typed),
    }
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;

    #[test]
    fn only_names_and_paths_keep_their_case_and_width() {
        for (typed, meant) in [
            (
                "x HOST --Level Expert --SEATS ２ －－json",
                "x host --level expert --seats 2 --json",
            ),
            (
                "x host --NAME Ａda --circle=Ｆri --pace＝０。５",
                "x host --name Ａda --circle=Ｆri --pace=0.5",
            ),
            ("x engine --aim ＷＩＮ", "x engine --aim win"),
            (
                "x replay --JSON Hand.TXT -- --JSON",
                "x replay --json Hand.TXT -- --JSON",
            ),
        ] {
            let typed = typed.split(' ').map(OsString::from);
            let respelt = respell(&crate::Arguments::command(), typed);
            assert_eq!(respelt, meant.split(' ').collect::<Vec<_>>());
        }
    }
}
