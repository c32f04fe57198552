<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name></name>
    <message numerus="yes">
        <source>{count} step(s)</source>
        <translation>
            <numerusform>{count} step</numerusform>
            <numerusform>{count} steps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} action(s)</source>
        <translation>
            <numerusform>{count} action</numerusform>
            <numerusform>{count} actions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A board of {count} amount(s):</source>
        <translation>
            <numerusform>A board of {count} amount:</numerusform>
            <numerusform>A board of {count} amounts:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} briefcase(s)</source>
        <translation>
            <numerusform>{count} briefcase</numerusform>
            <numerusform>{count} briefcases</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} player(s)</source>
        <translation>
            <numerusform>{count} player</numerusform>
            <numerusform>{count} players</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} swap(s)</source>
        <translation>
            <numerusform>{count}&#xa0;swaps</numerusform>
            <numerusform>{count}&#xa0;swap</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} keep(s)</source>
        <translation>
            <numerusform>{count}&#xa0;keeps</numerusform>
            <numerusform>{count}&#xa0;keep</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} say(s) deal</source>
        <translation>
            <numerusform>{count} says deal</numerusform>
            <numerusform>{count} say deal</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} play(s) on</source>
        <translation>
            <numerusform>{count} plays on</numerusform>
            <numerusform>{count} play on</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Open {count} briefcase(s)</source>
        <translation>
            <numerusform>Open {count} briefcase</numerusform>
            <numerusform>Open {count} briefcases</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Open {count} more briefcase(s)</source>
        <translation>
            <numerusform>Open {count} more briefcase</numerusform>
            <numerusform>Open {count} more briefcases</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} team(s)</source>
        <translation>
            <numerusform>{count} team</numerusform>
            <numerusform>{count} teams</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took {count} roll(s)</source>
        <translation>
            <numerusform>It took {count} roll</numerusform>
            <numerusform>It took {count} rolls</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Click the die: {count} try(s) for a six</source>
        <translation>
            <numerusform>Click the die: {count} try for a six</numerusform>
            <numerusform>Click the die: {count} tries for a six</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{move} and captures {count} piece(s) from {victim}</source>
        <translation>
            <numerusform>{move} and captures {count} piece from {victim}</numerusform>
            <numerusform>{move} and captures {count} pieces from {victim}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} trial(s)</source>
        <translation>
            <numerusform>{count} trial</numerusform>
            <numerusform>{count} trials</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} die(s)</source>
        <translation>
            <numerusform>{count} die</numerusform>
            <numerusform>{count} dice</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} mystery die(s)</source>
        <translation>
            <numerusform>{count} mystery die</numerusform>
            <numerusform>{count} mystery dice</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} loaded die(s)</source>
        <translation>
            <numerusform>{count} loaded die</numerusform>
            <numerusform>{count} loaded dice</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} coin(s)</source>
        <translation>
            <numerusform>{count} coin</numerusform>
            <numerusform>{count} coins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} spin(s)</source>
        <translation>
            <numerusform>{count} spin</numerusform>
            <numerusform>{count} spins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} ball(s) out of {total}</source>
        <translation>
            <numerusform>{count} ball out of {total}</numerusform>
            <numerusform>{count} balls out of {total}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} briefcase(s) out of {total}</source>
        <translation>
            <numerusform>{count} briefcase out of {total}</numerusform>
            <numerusform>{count} briefcases out of {total}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} captured {count} piece(s) from {victim}</source>
        <translation>
            <numerusform>{name} captured {count} piece from {victim}</numerusform>
            <numerusform>{name} captured {count} pieces from {victim}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Longest wait: {count} turn(s)</source>
        <translation>
            <numerusform>Longest wait: {count} turn</numerusform>
            <numerusform>Longest wait: {count} turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>piece {piece} moves {count} square(s)</source>
        <translation>
            <numerusform>piece {piece} moves {count} square</numerusform>
            <numerusform>piece {piece} moves {count} squares</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} roll(s) so far</source>
        <translation>
            <numerusform>{count} roll so far</numerusform>
            <numerusform>{count} rolls so far</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{amount} denar(s)</source>
        <translation>
            <numerusform>{amount} denar</numerusform>
            <numerusform>{amount} denars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} later action(s) too</source>
        <translation>
            <numerusform>{count} later action too</numerusform>
            <numerusform>{count} later actions too</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} prize(s) found.</source>
        <translation>
            <numerusform>{count} prize found.</numerusform>
            <numerusform>{count} prizes found.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} minute(s)</source>
        <translation>
            <numerusform>{count} minute</numerusform>
            <numerusform>{count} minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} pupil(s)</source>
        <translation>
            <numerusform>{count} pupil</numerusform>
            <numerusform>{count} pupils</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A team of {count} pupil(s)</source>
        <translation>
            <numerusform>A team of {count} pupil</numerusform>
            <numerusform>A team of {count} pupils</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} hand(s)</source>
        <translation>
            <numerusform>{count} hand</numerusform>
            <numerusform>{count} hands</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} point(s)</source>
        <translation>
            <numerusform>{count} point</numerusform>
            <numerusform>{count} points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>piece {piece} in its column, {count} square(s) from the finish</source>
        <translation>
            <numerusform>piece {piece} in its column, {count} square from the finish</numerusform>
            <numerusform>piece {piece} in its column, {count} squares from the finish</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} biased coin(s)</source>
        <translation>
            <numerusform>{count} biased coin</numerusform>
            <numerusform>{count} biased coins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} row(s) left out.</source>
        <translation>
            <numerusform>{count} row is left out.</numerusform>
            <numerusform>{count} rows are left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} column(s) left out.</source>
        <translation>
            <numerusform>{count} column is left out.</numerusform>
            <numerusform>{count} columns are left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The workbook hides {count} row(s).</source>
        <translation>
            <numerusform>The workbook has {count} hidden row.</numerusform>
            <numerusform>The workbook has {count} hidden rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Confirm: {count} take(s) the offer</source>
        <translation>
            <numerusform>Confirm: {count} takes the offer</numerusform>
            <numerusform>Confirm: {count} take the offer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} version(s)</source>
        <translation>
            <numerusform>{count} version</numerusform>
            <numerusform>{count} versions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} question(s)</source>
        <translation>
            <numerusform>{count} question</numerusform>
            <numerusform>{count} questions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and {count} more question(s)</source>
        <translation>
            <numerusform>and {count} more question</numerusform>
            <numerusform>and {count} more questions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} piece(s) at home</source>
        <translation>
            <numerusform>{count} piece at home</numerusform>
            <numerusform>{count} pieces at home</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A class has {count} pupil(s).</source>
        <translation>
            <numerusform>A class has {count} pupil.</numerusform>
            <numerusform>A class has {count} pupils.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{value} ({count} time(s))</source>
        <translation>
            <numerusform>{value} ({count} time)</numerusform>
            <numerusform>{value} ({count} times)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Type {count} more count(s), such as {names}.</source>
        <translation>
            <numerusform>Type {count} more count, such as {names}.</numerusform>
            <numerusform>Type {count} more counts, such as {names}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} outcome(s)</source>
        <translation>
            <numerusform>{count} outcome</numerusform>
            <numerusform>{count} outcomes</numerusform>
        </translation>
    </message>
</context>
</TS>
