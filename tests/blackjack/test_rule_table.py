import inspect
from dataclasses import fields

import pytest

from troef.blackjack import Rules
from troef.blackjack.rule_table import RULES


def test_the_table_the_fields_and_the_keywords_name_the_same_rules():
    assert set(RULES) == {field.name for field in fields(Rules)} == set(inspect.signature(Rules).parameters)


@pytest.mark.parametrize("name", RULES)
def test_each_choice_is_a_json_value_with_words_of_its_own(name):
    choices = list(RULES[name].choices or (False, True))
    tables = [Rules(**{name: choice}) for choice in choices]
    assert [rules.to_dict()[name] for rules in tables] == choices
    assert len(set(map(str, tables))) == len(choices)
