"""The private menus of a tournament's organiser, and the questions that they ask first."""

from collections.abc import Mapping
from functools import partial

from discord import ButtonStyle

from bot import render
from bot.contests.tournament.parts import Stage
from bot.contests.tournament.tournament import Tournament
from bot.games import Options
from bot.games.words import phrase
from bot.render.names import unescaped_names
from bot.render.text import lines
from cogs.core.messages.parts import small, title
from cogs.core.messages.screen import MOST_CHOICES, Button, Choice, Screen, Select, in_rows
from cogs.lobby.screens import rules_editor
from cogs.tournament import taps
from cogs.tournament.screens.public import name_of
from cogs.tournament.screens.standings import Names, markdown_names, strategies_of


def manage_screen(tournament: Tournament, names: Names, done: str = "") -> Screen:
    own, buttons, note = tournament.id, [], ""
    if tournament.stage is Stage.SIGN_UP:
        note = small(phrase("If you play in it, you can't manage it once it has begun."))
        buttons.append(Button(phrase("Change rules"), taps.SetRule(own)))
        buttons.append(Button(phrase("Add computers"), taps.AddComputers(own)))
    if tournament.stage is Stage.PLAYING:
        buttons.append(Button(phrase("End round"), taps.EndRound(own, len(tournament.rounds))))
    buttons.append(Button(phrase("Call it off"), taps.CallOff(own), ButtonStyle.danger))
    return Screen.of(
        lines(title(name_of(tournament)), done, note),
        *_remove_menus(tournament, names),
        *in_rows(buttons, 2),
    )


def removable(tournament: Tournament) -> list[int]:
    return [each.player for each in tournament.entrants if not each.was_removed]


def _remove_menus(tournament: Tournament, names: Names) -> list[Select]:
    numbers = removable(tournament)
    named = zip(unescaped_names(strategies_of(names, numbers)), numbers, strict=True)
    choices = [Choice(name, str(number)) for name, number in named]
    menus = in_rows(sorted(choices, key=lambda choice: choice.label.casefold()), MOST_CHOICES)
    return [
        Select(
            taps.Remove(tournament.id, index),
            phrase("Remove: {first} to {last}", first=menu[0].label, last=menu[-1].label)
            if len(menus) > 1
            else phrase("Remove a player"),
            menu,
        )
        for index, menu in enumerate(menus)
    ]


def rules_screen(tournament: Tournament, saved: Mapping[str, Options]) -> Screen:
    """`saved` are the server's own presets."""
    game, options = tournament.game_name, tournament.options
    presets, _ = rules_editor.rules_controls(
        game, options, saved, partial(taps.SetRule, tournament.id)
    )
    form = Button(phrase("All the rules…"), taps.OpenRulesForm(tournament.id))
    back = Button(phrase("Back"), taps.Manage(tournament.id))
    buttons = (form, back) if options.declared() else (back,)
    return Screen.of(render.rules_summary(game, options), presets, buttons)


def remove_question(tournament: Tournament, names: Names, player: int) -> Screen:
    question = phrase(
        "Remove **{name}**? They play no further round, and can't join again. "
        "A game under way goes on, and their points stay.",
        name=markdown_names(names, [player])[0],
    )
    return _question(question, phrase("Remove"), taps.Remove(tournament.id, player=str(player)))


def end_round_question(tournament: Tournament, number: int) -> Screen:
    question = phrase(
        "End round {number}? Each unfinished game stops, and is a draw for all who haven't "
        "left it.",
        number=number,
    )
    return _question(question, phrase("End round"), taps.EndRound(tournament.id, number, taps.SURE))


def call_off_question(tournament: Tournament) -> Screen:
    question = phrase(
        "Call the tournament off? Games under way go on, but no more are dealt, "
        "and nobody gets a title."
    )
    return _question(question, phrase("Call it off"), taps.CallOff(tournament.id, taps.SURE))


def _question(question: str, yes: str, tap: taps.TournamentTap) -> Screen:
    back = Button(phrase("Back"), taps.Manage(tap.tournament))
    return Screen.of(question, (Button(yes, tap, ButtonStyle.danger), back))
