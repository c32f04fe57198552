<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="mk_MK">
<context>
    <name></name>
    <message>
        <source>arguments</source>
        <translation>аргументи</translation>
    </message>
    <message>
        <source>the language</source>
        <translation>јазикот</translation>
    </message>
    <message>
        <source>usage:</source>
        <translation>употреба:</translation>
    </message>
    <message>
        <source>{command}: {complaint} (see {command} --help)</source>
        <translation>{command}: {complaint} (види {command} --help)</translation>
    </message>
    <message>
        <source>show this help</source>
        <translation>ја прикажува оваа помош</translation>
    </message>
    <message>
        <source>Two family games: the briefcase game and Ludo.</source>
        <translation>Две семејни игри: „Сѐ или нешто“ и „Не лути се, човече“.</translation>
    </message>
    <message>
        <source>Other commands: {commands}.</source>
        <translation>Други наредби: {commands}.</translation>
    </message>
    <message>
        <source>a game or a lesson to open</source>
        <translation>игра или час што треба да се отвори</translation>
    </message>
    <message>
        <source>start with the last set-up</source>
        <translation>почнува со последните поставки</translation>
    </message>
    <message>
        <source>open a lesson at its first step</source>
        <translation>отвора час на првиот чекор</translation>
    </message>
    <message>
        <source>repeat the dice and briefcases</source>
        <translation>ги повторува фрлањата и кутиите</translation>
    </message>
    <message>
        <source>let the computer play</source>
        <translation>игра компјутерот</translation>
    </message>
    <message>
        <source>start presenting</source>
        <translation>почнува со проекција</translation>
    </message>
    <message>
        <source>show the version</source>
        <translation>ја прикажува верзијата</translation>
    </message>
    <message>
        <source>{flag} cannot be used with FILE</source>
        <translation>{flag} не оди заедно со FILE</translation>
    </message>
    <message>
        <source>{flag} cannot be used with --lesson</source>
        <translation>{flag} не може да се користи со --lesson</translation>
    </message>
    <message>
        <source>Reads a saved game, a lesson or a list, and says what it holds or why not.</source>
        <translation>Чита зачувана игра, час или список и кажува што содржи или зошто не може да се прочита.</translation>
    </message>
    <message>
        <source>what a list holds</source>
        <translation>што содржи списокот</translation>
    </message>
    <message>
        <source>the letters of a text file</source>
        <translation>кодирањето на текстот</translation>
    </message>
    <message>
        <source>print the result as JSON</source>
        <translation>го печати резултатот како JSON</translation>
    </message>
    <message>
        <source>Runs an experiment of the probability lab without a window.</source>
        <translation>Изведува експеримент од лабораторијата за веројатност, без прозорец.</translation>
    </message>
    <message>
        <source>repeat a run</source>
        <translation>повторува изведен експеримент</translation>
    </message>
    <message>
        <source>Ludo’s rules</source>
        <translation>правилата на „Не лути се, човече“</translation>
    </message>
    <message>
        <source>for deal-round: a built-in board or your own</source>
        <translation>за deal-round: вградена или твоја табла</translation>
    </message>
    <message>
        <source>for deal-round: who makes the offers</source>
        <translation>за deal-round: кој ги дава понудите</translation>
    </message>
    <message>
        <source>Writes a lesson’s sheet, or a quiz as a test, to a PDF without a window.</source>
        <translation>Запишува лист за час, или квиз како тест, во PDF без прозорец.</translation>
    </message>
    <message>
        <source>fresh questions on the lesson</source>
        <translation>нови задачи за часот</translation>
    </message>
    <message>
        <source>how many versions of a test, from a quiz or with --practice</source>
        <translation>тест во толку групи, од квиз или со --practice</translation>
    </message>
    <message>
        <source>another number gives other questions, or shuffles a quiz differently</source>
        <translation>друг број дава други задачи или поинаку го меша квизот</translation>
    </message>
    <message>
        <source>--trials must be from 1 to {most}, not {value}</source>
        <translation>--trials мора да биде од 1 до {most}, а не {value}</translation>
    </message>
    <message>
        <source>{flag} can be used only with deal-round</source>
        <translation>{flag} оди само со deal-round</translation>
    </message>
    <message>
        <source>your own boards cannot be read. {why}</source>
        <translation>твоите табли не може да се прочитаат. {why}</translation>
    </message>
    <message>
        <source>Lists the built-in lessons and your own.</source>
        <translation>Ги наведува вградените часови и твоите.</translation>
    </message>
    <message>
        <source>a key from igroteka lessons, or a file</source>
        <translation>клуч од igroteka lessons, или датотека</translation>
    </message>
    <message>
        <source>with the answers and the notes</source>
        <translation>со одговорите и белешките</translation>
    </message>
    <message>
        <source>there is no lesson {value}: choose from {all}</source>
        <translation>нема час {value}: избери од {all}</translation>
    </message>
    <message>
        <source>Writes everything that you have stored to one file, pupils’ names too.</source>
        <translation>Запишува сѐ што е зачувано во една датотека, и имињата на учениците.</translation>
    </message>
    <message>
        <source>Adds what is missing from a backup, and overwrites nothing.</source>
        <translation>Го додава од резервна копија тоа што недостига, и ништо не заменува.</translation>
    </message>
    <message>
        <source>Plays both games through the real window, and checks the resources.</source>
        <translation>Ги игра двете игри во вистинскиот прозорец и ги проверува ресурсите.</translation>
    </message>
    <message>
        <source>There is no display to open a window on.</source>
        <translation>Нема екран на кој би се отворил прозорец.</translation>
    </message>
    <message>
        <source>A system library is missing: {library}</source>
        <translation>Недостига системска библиотека: {library}</translation>
    </message>
    <message>
        <source>Version {version}</source>
        <translation>Верзија {version}</translation>
    </message>
    <message>
        <source>Igroteka is already open, here or on another computer, and is not responding.</source>
        <translation>Игротека е веќе отворена, тука или на друг компјутер, и не одговара.</translation>
    </message>
    <message>
        <source>Your game is saved, and you can go on. The details are in {path}.</source>
        <translation>Играта е зачувана и можеш да продолжиш. Деталите се во {path}.</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>Нешто тргна наопаку</translation>
    </message>
    <message numerus="yes">
        <source>{count} step(s)</source>
        <translation>
            <numerusform>{count} чекор</numerusform>
            <numerusform>{count} чекори</numerusform>
            <numerusform>{count} чекори</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} action(s)</source>
        <translation>
            <numerusform>{count} чекор</numerusform>
            <numerusform>{count} чекори</numerusform>
            <numerusform>{count} чекори</numerusform>
        </translation>
    </message>
    <message>
        <source>The file does not say which letters it uses. Choose with --encoding: {choices}</source>
        <translation>Не се знае кодирањето на датотеката. Избери со --encoding: {choices}</translation>
    </message>
    <message>
        <source>A list of words, from the worst to the best:</source>
        <translation>Список од зборови, од најлошото до најдоброто:</translation>
    </message>
    <message numerus="yes">
        <source>A board of {count} amount(s):</source>
        <translation>
            <numerusform>Табла со {count} износ:</numerusform>
            <numerusform>Табла со {count} износи:</numerusform>
            <numerusform>Табла со {count} износи:</numerusform>
        </translation>
    </message>
    <message>
        <source>{typed}: press Enter</source>
        <translation>{typed}: притисни Enter</translation>
    </message>
    <message>
        <source>You cannot choose number {typed}</source>
        <translation>Бројот {typed} не може да се избере</translation>
    </message>
    <message>
        <source>Tap it again to move it</source>
        <translation>Допри ја пак за да ја поместиш</translation>
    </message>
    <message>
        <source>To confirm: Page Up, then Page Down</source>
        <translation>За потврда: Page Up, па Page Down</translation>
    </message>
    <message>
        <source>To confirm: the right arrow, then Enter</source>
        <translation>За потврда: стрелка десно, па Enter</translation>
    </message>
    <message>
        <source>Choose first: tap, or press Page Up or the left arrow</source>
        <translation>Прво избери: со допир, Page Up или лева стрелка</translation>
    </message>
    <message>
        <source>Choose first: click, or use the arrow keys</source>
        <translation>Прво избери: со клик или со стрелките</translation>
    </message>
    <message>
        <source>The rounds must be whole numbers that add up to {count}.</source>
        <translation>Рундите мора да бидат цели броеви со збир {count}.</translation>
    </message>
    <message>
        <source>Save this board?</source>
        <translation>Да се зачува таблата?</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Зачувај</translation>
    </message>
    <message>
        <source>Your unfinished changes are back.</source>
        <translation>Недовршените промени се вратени.</translation>
    </message>
    <message>
        <source>If you do not keep them, they will be lost.</source>
        <translation>Внесеното ќе се изгуби ако не го задржиш.</translation>
    </message>
    <message>
        <source>Keep your changes?</source>
        <translation>Да се задржат промените?</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Не зачувувај</translation>
    </message>
    <message>
        <source>New class</source>
        <translation>Нова паралелка</translation>
    </message>
    <message>
        <source>&amp;Keep</source>
        <translation>&amp;Задржи</translation>
    </message>
    <message>
        <source>&amp;The same pupils</source>
        <translation>&amp;Истите ученици</translation>
    </message>
    <message>
        <source>&amp;Other pupils</source>
        <translation>&amp;Други ученици</translation>
    </message>
    <message>
        <source>There is already a class called “{name}”.</source>
        <translation>Веќе има паралелка „{name}“.</translation>
    </message>
    <message>
        <source>Give the class a name.</source>
        <translation>Дај ѝ име на паралелката.</translation>
    </message>
    <message>
        <source>Lists of names (*.xlsx *.xls *.ods *.csv *.txt)</source>
        <translation>Списоци со имиња (*.xlsx *.xls *.ods *.csv *.txt)</translation>
    </message>
    <message>
        <source>Read names from a file</source>
        <translation>Вчитај имиња од датотека</translation>
    </message>
    <message>
        <source>There is nothing to paste. Copy the names first.</source>
        <translation>Нема што да се залепи. Прво копирај ги имињата.</translation>
    </message>
    <message>
        <source>Import a class</source>
        <translation>Увоз на паралелка</translation>
    </message>
    <message>
        <source>&amp;Use these names</source>
        <translation>&amp;Земи ги овие имиња</translation>
    </message>
    <message>
        <source>Full name</source>
        <translation>Име и презиме</translation>
    </message>
    <message>
        <source>First name</source>
        <translation>Име</translation>
    </message>
    <message>
        <source>Surname</source>
        <translation>Презиме</translation>
    </message>
    <message>
        <source>The list already has names</source>
        <translation>Во списокот веќе има имиња</translation>
    </message>
    <message>
        <source>No names were found.</source>
        <translation>Не е пронајдено ниту едно име.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Додај</translation>
    </message>
    <message>
        <source>Add the new names to them, or replace them?</source>
        <translation>Да се додадат новите имиња или да ги заменат старите?</translation>
    </message>
    <message>
        <source>From the sheet “{sheet}”.</source>
        <translation>Од листот „{sheet}“.</translation>
    </message>
    <message numerus="yes">
        <source>{count} pupil(s)</source>
        <translation>
            <numerusform>{count} ученик</numerusform>
            <numerusform>{count} ученици</numerusform>
            <numerusform>{count} ученици</numerusform>
        </translation>
    </message>
    <message>
        <source>Type an amount beside each label.</source>
        <translation>Внеси износ до секој натпис.</translation>
    </message>
    <message>
        <source>Lists of prizes (*.xlsx *.xls *.ods *.csv *.tsv *.txt)</source>
        <translation>Списоци со награди (*.xlsx *.xls *.ods *.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>Import a board</source>
        <translation>Увоз на табла</translation>
    </message>
    <message>
        <source>If you do not save it, it will be lost.</source>
        <translation>Внесеното ќе се изгуби ако не го зачуваш.</translation>
    </message>
    <message>
        <source>The list is too short. It needs at least {least}.</source>
        <translation>Списокот е прекраток. Требаат најмалку {least}.</translation>
    </message>
    <message>
        <source>&amp;Replace the prizes</source>
        <translation>&amp;Замени ги наградите</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Износ</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Натпис</translation>
    </message>
    <message>
        <source>Click Delete again to delete this board for good.</source>
        <translation>Кликни на „Избриши“ уште еднаш за трајно да ја избришеш таблата.</translation>
    </message>
    <message>
        <source>The computer is playing</source>
        <translation>Игра компјутерот</translation>
    </message>
    <message>
        <source>Every briefcase is as good as any other, so the computer picks at random.</source>
        <translation>Сите кутии се подеднакво добри, па компјутерот избира случајно.</translation>
    </message>
    <message>
        <source>That amount is out. The mean of the rest is {mean}.</source>
        <translation>Тој износ отпадна. Аритметичката средина на преостанатите е {mean}.</translation>
    </message>
    <message>
        <source>The banker knows which amounts are left, but not where they are.</source>
        <translation>Банкарот знае кои износи останале, но не и каде се.</translation>
    </message>
    <message>
        <source>The offer is {share} of the mean.</source>
        <translation>Понудата е {share} од аритметичката средина.</translation>
    </message>
    <message>
        <source>The offer is close to the mean and has no risk, so the computer takes it.</source>
        <translation>Понудата е блиску до средината и е без ризик, па компјутерот ја прифаќа.</translation>
    </message>
    <message>
        <source>The offer is well below the mean, so the computer plays on.</source>
        <translation>Понудата е далеку под средината, па компјутерот продолжува.</translation>
    </message>
    <message>
        <source>Choose your briefcase</source>
        <translation>Избери ја својата кутија</translation>
    </message>
    <message>
        <source>It stays closed until the end</source>
        <translation>Таа останува затворена до крајот</translation>
    </message>
    <message>
        <source>Open my briefcase</source>
        <translation>Отвори ја мојата</translation>
    </message>
    <message>
        <source>What does the banker offer?</source>
        <translation>Колку нуди банкарот?</translation>
    </message>
    <message numerus="yes">
        <source>Open {count} briefcase(s)</source>
        <translation>
            <numerusform>Отвори {count} кутија</numerusform>
            <numerusform>Отвори {count} кутии</numerusform>
            <numerusform>Отвори {count} кутии</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Open {count} more briefcase(s)</source>
        <translation>
            <numerusform>Отвори уште {count} кутија</numerusform>
            <numerusform>Отвори уште {count} кутии</numerusform>
            <numerusform>Отвори уште {count} кутии</numerusform>
        </translation>
    </message>
    <message>
        <source>Or see what would have happened: {count} to open</source>
        <translation>Или отвори уште {count} и види што ќе беше</translation>
    </message>
    <message>
        <source>See what you sold</source>
        <translation>Види што продаде</translation>
    </message>
    <message>
        <source>Swap briefcases</source>
        <translation>Замени ги кутиите</translation>
    </message>
    <message>
        <source>Keep {number}</source>
        <translation>Задржи ја {number}</translation>
    </message>
    <message>
        <source>Swap for {number}</source>
        <translation>Замени за {number}</translation>
    </message>
    <message>
        <source>{name}: keep or swap?</source>
        <translation>{name}: задржуваш или менуваш?</translation>
    </message>
    <message>
        <source>You win what is in the one you choose</source>
        <translation>Го добиваш тоа што е во избраната кутија</translation>
    </message>
    <message>
        <source>Tap everybody who swaps, then confirm.</source>
        <translation>Допри ги тие што менуваат, па потврди.</translation>
    </message>
    <message>
        <source>Keep or swap?</source>
        <translation>Задржуваш или менуваш?</translation>
    </message>
    <message>
        <source>How many swap?</source>
        <translation>Колкумина менуваат?</translation>
    </message>
    <message>
        <source>All swap</source>
        <translation>Сите менуваат</translation>
    </message>
    <message>
        <source>The best prize: {prize}</source>
        <translation>Најдобрата награда: {prize}</translation>
    </message>
    <message>
        <source>The easiest job: {prize}</source>
        <translation>Најлесната обврска: {prize}</translation>
    </message>
    <message>
        <source>Your job: {prize}</source>
        <translation>Твојата обврска: {prize}</translation>
    </message>
    <message>
        <source>You won {prize}</source>
        <translation>Доби: {prize}</translation>
    </message>
    <message>
        <source>{round}: hope to open the hard jobs</source>
        <translation>{round}: гледај да ги отвориш тешките обврски</translation>
    </message>
    <message>
        <source>{round}: hope to open the small prizes</source>
        <translation>{round}: гледај да ги отвориш малите награди</translation>
    </message>
    <message>
        <source>You win what is in your briefcase</source>
        <translation>Го добиваш она што е во твојата кутија</translation>
    </message>
    <message>
        <source>{one} or {other}?</source>
        <translation>{one} или {other}?</translation>
    </message>
    <message>
        <source>Better than the offer: {better}. Worse: {worse}.</source>
        <translation>Подобри од понудата: {better}. Полоши: {worse}.</translation>
    </message>
    <message>
        <source>It could go either way.</source>
        <translation>Шансите се еднакви.</translation>
    </message>
    <message>
        <source>An apple</source>
        <translation>Јаболко</translation>
    </message>
    <message>
        <source>A lollipop</source>
        <translation>Лижавче</translation>
    </message>
    <message>
        <source>Popcorn</source>
        <translation>Пуканки</translation>
    </message>
    <message>
        <source>Chocolate</source>
        <translation>Чоколадо</translation>
    </message>
    <message>
        <source>Ice cream</source>
        <translation>Сладолед</translation>
    </message>
    <message>
        <source>Pancakes</source>
        <translation>Палачинки</translation>
    </message>
    <message>
        <source>A late bedtime</source>
        <translation>Подоцна на спиење</translation>
    </message>
    <message>
        <source>Pizza</source>
        <translation>Пица</translation>
    </message>
    <message>
        <source>The cinema</source>
        <translation>Кино</translation>
    </message>
    <message>
        <source>A day at the lake</source>
        <translation>Излет на езеро</translation>
    </message>
    <message>
        <source>Cleaning the bathroom</source>
        <translation>Чистење бања</translation>
    </message>
    <message>
        <source>Peeling peppers</source>
        <translation>Лупење пиперки</translation>
    </message>
    <message>
        <source>Washing up</source>
        <translation>Миење садови</translation>
    </message>
    <message>
        <source>Dusting</source>
        <translation>Бришење прашина</translation>
    </message>
    <message>
        <source>Hanging out the washing</source>
        <translation>Простирање алишта</translation>
    </message>
    <message>
        <source>Emptying the bin</source>
        <translation>Фрлање ѓубре</translation>
    </message>
    <message>
        <source>Going for bread</source>
        <translation>Одење по леб</translation>
    </message>
    <message>
        <source>Laying the table</source>
        <translation>Поставување маса</translation>
    </message>
    <message>
        <source>Watering the flowers</source>
        <translation>Полевање цвеќе</translation>
    </message>
    <message>
        <source>A day off</source>
        <translation>Слободен ден</translation>
    </message>
    <message>
        <source>Everybody shares it</source>
        <translation>Таа е заедничка за сите</translation>
    </message>
    <message>
        <source>Open our briefcase</source>
        <translation>Отвори ја нашата</translation>
    </message>
    <message>
        <source>Or {name} opens another, to see what would have happened</source>
        <translation>Или {name} отвора уште една, да се види што ќе беше</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Задржи ја мојата</translation>
    </message>
    <message>
        <source>Open briefcase {number}</source>
        <translation>Отвори ја кутијата {number}</translation>
    </message>
    <message>
        <source>Open both</source>
        <translation>Отвори ги двете</translation>
    </message>
    <message>
        <source>Open the last briefcase</source>
        <translation>Отвори ја последната кутија</translation>
    </message>
    <message>
        <source>Deal!</source>
        <translation>Важи!</translation>
    </message>
    <message>
        <source>{round}: hope for small amounts</source>
        <translation>{round}: гледај да отвориш мали износи</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Важи</translation>
    </message>
    <message>
        <source>No deal</source>
        <translation>Не важи</translation>
    </message>
    <message>
        <source>Everybody here took the deal</source>
        <translation>Сите што се тука веќе прифатија</translation>
    </message>
    <message>
        <source>Clear the marks</source>
        <translation>Избриши ознаки</translation>
    </message>
    <message>
        <source>All say deal</source>
        <translation>Сите прифаќаат</translation>
    </message>
    <message>
        <source>{offer}. Tap everybody who says deal, then confirm.</source>
        <translation>{offer}. Допри кој прифаќа, па потврди.</translation>
    </message>
    <message>
        <source>{offer}. How many say deal?</source>
        <translation>{offer}. Колкумина прифаќаат?</translation>
    </message>
    <message>
        <source>Deal or no deal?</source>
        <translation>Важи или не важи?</translation>
    </message>
    <message>
        <source>{name}: deal or no deal?</source>
        <translation>{name}: важи или не важи?</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Следен чекор</translation>
    </message>
    <message>
        <source>Briefcase {number}</source>
        <translation>Кутија {number}</translation>
    </message>
    <message>
        <source>Nobody was right, so the banker keeps it</source>
        <translation>Никој не одговори точно, па му останува на банкарот</translation>
    </message>
    <message>
        <source>The offer was {amount}</source>
        <translation>Понудата беше {amount}</translation>
    </message>
    <message>
        <source>Choose the last briefcase</source>
        <translation>Избери ја последната кутија</translation>
    </message>
    <message>
        <source>Choose a briefcase</source>
        <translation>Избери кутија</translation>
    </message>
    <message>
        <source>Take the briefcase</source>
        <translation>Ја земаме кутијата</translation>
    </message>
    <message>
        <source>Take the offer</source>
        <translation>Ја земаме понудата</translation>
    </message>
    <message>
        <source>Tap the teams that take the offer</source>
        <translation>Допри ги тимовите што ја земаат понудата</translation>
    </message>
    <message>
        <source>All take the briefcase</source>
        <translation>Сите ја земаат кутијата</translation>
    </message>
    <message>
        <source>All take the offer</source>
        <translation>Сите ја земаат понудата</translation>
    </message>
    <message numerus="yes">
        <source>Confirm: {count} take(s) the offer</source>
        <translation>
            <numerusform>Потврди: {count} ја зема понудата</numerusform>
            <numerusform>Потврди: {count} ја земаат понудата</numerusform>
            <numerusform>Потврди: {count} ја земаат понудата</numerusform>
        </translation>
    </message>
    <message>
        <source>Briefcase</source>
        <translation>Кутија</translation>
    </message>
    <message>
        <source>The offer or the briefcase?</source>
        <translation>Понудата или кутијата?</translation>
    </message>
    <message>
        <source>The moment of truth…</source>
        <translation>Моментот на вистината…</translation>
    </message>
    <message>
        <source>Who chose better?</source>
        <translation>Кој избра подобро?</translation>
    </message>
    <message>
        <source>{offer}. Take it, or play on.</source>
        <translation>{offer}. Прифати или продолжи.</translation>
    </message>
    <message>
        <source>The banker is calling…</source>
        <translation>Се јавува банкарот…</translation>
    </message>
    <message>
        <source>The banker offers</source>
        <translation>Банкарот нуди</translation>
    </message>
    <message>
        <source>The banker would have offered</source>
        <translation>Банкарот ќе понудеше</translation>
    </message>
    <message>
        <source>Make the offer</source>
        <translation>Понуди</translation>
    </message>
    <message>
        <source>Worse</source>
        <translation>Полошо</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Подобро</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>Помалку</translation>
    </message>
    <message>
        <source>More</source>
        <comment>money</comment>
        <translation>Повеќе</translation>
    </message>
    <message>
        <source>Slide, or type an amount or a share of the average</source>
        <translation>Лизгај, или внеси износ или процент од просекот</translation>
    </message>
    <message>
        <source>Slide to a prize</source>
        <translation>Лизгај за да избереш</translation>
    </message>
    <message>
        <source>Banker, what will you offer?</source>
        <translation>Банкару, што нудиш?</translation>
    </message>
    <message>
        <source>“{text}” is not in this board’s currency.</source>
        <translation>„{text}“ не е во валутата на оваа табла.</translation>
    </message>
    <message>
        <source>An offer must be more than zero.</source>
        <translation>Понудата мора да биде поголема од нула.</translation>
    </message>
    <message>
        <source>Show a figure</source>
        <translation>Покажи бројка</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>Совет</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Бројки</translation>
    </message>
    <message>
        <source>Look back</source>
        <translation>Анализа</translation>
    </message>
    <message>
        <source>Put away</source>
        <translation>Тргни</translation>
    </message>
    <message>
        <source>The class has only {count} teams.</source>
        <translation>Паралелката има само {count} тима.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Почни</translation>
    </message>
    <message>
        <source>The game in progress is not saved. It stays under Recent games until you quit.</source>
        <translation>Тековната игра не е зачувана. Останува во „Скорешни игри“ додека не излезеш.</translation>
    </message>
    <message>
        <source>TV banker</source>
        <translation>Телевизиски банкар</translation>
    </message>
    <message numerus="yes">
        <source>{count} team(s)</source>
        <translation>
            <numerusform>{count} тим</numerusform>
            <numerusform>{count} тима</numerusform>
            <numerusform>{count} тима</numerusform>
        </translation>
    </message>
    <message>
        <source>One player</source>
        <translation>Еден играч</translation>
    </message>
    <message>
        <source>Each pupil plays alone</source>
        <translation>Секој ученик за себе</translation>
    </message>
    <message>
        <source>At the end you may swap your briefcase for the last one.</source>
        <translation>На крајот можеш да ја замениш својата кутија за последната.</translation>
    </message>
    <message>
        <source>{player}: who plays</source>
        <translation>{player}: кој игра</translation>
    </message>
    <message>
        <source>Standard banker</source>
        <translation>Стандарден банкар</translation>
    </message>
    <message>
        <source>“{name}” cannot be opened</source>
        <translation>„{name}“ не може да се отвори</translation>
    </message>
    <message>
        <source>“{name}” cannot be saved</source>
        <translation>„{name}“ не може да се зачува</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Сите датотеки (*)</translation>
    </message>
    <message>
        <source>“{name}” already exists</source>
        <translation>„{name}“ веќе постои</translation>
    </message>
    <message>
        <source>Do you want to replace it?</source>
        <translation>Да се замени датотеката?</translation>
    </message>
    <message>
        <source>This computer’s disk is full.</source>
        <translation>Дискот на овој компјутер е полн.</translation>
    </message>
    <message>
        <source>Its contents could not be prepared.</source>
        <translation>Нејзината содржина не можеше да се прочита или да се состави.</translation>
    </message>
    <message>
        <source>Saving “{name}”…</source>
        <translation>Се зачувува „{name}“…</translation>
    </message>
    <message>
        <source>“{name}” is saved in “{folder}”.</source>
        <translation>Датотеката „{name}“ е зачувана во „{folder}“.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Замени</translation>
    </message>
    <message>
        <source>A file’s name cannot contain a slash.</source>
        <translation>Името на датотеката не смее да содржи коса црта.</translation>
    </message>
    <message>
        <source>This result cannot be read</source>
        <translation>Овој резултат не може да се прочита</translation>
    </message>
    <message>
        <source>It is damaged.</source>
        <translation>Оштетен е.</translation>
    </message>
    <message>
        <source>Save for Excel</source>
        <translation>Зачувај за Excel</translation>
    </message>
    <message>
        <source>Delete the result</source>
        <translation>Избриши го резултатот</translation>
    </message>
    <message>
        <source>&amp;Correct</source>
        <translation>&amp;Поправи</translation>
    </message>
    <message>
        <source>&amp;Continue the lesson</source>
        <translation>П&amp;родолжи со часот</translation>
    </message>
    <message>
        <source>&amp;Play the missed ones</source>
        <translation>&amp;Играј ги згрешените</translation>
    </message>
    <message>
        <source>All classes</source>
        <translation>Сите паралелки</translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>Сите часови</translation>
    </message>
    <message>
        <source>Click a result to see it.</source>
        <translation>Притисни резултат за да го видиш.</translation>
    </message>
    <message>
        <source>{result}

Its points, prizes and votes will be deleted for good. The class stays.</source>
        <translation>{result}

Поените, добивките и гласањата се бришат засекогаш. Паралелката останува.</translation>
    </message>
    <message>
        <source>The latest {listed} of {count}. Choose a class or a lesson to see others.</source>
        <translation>Последните {listed} од {count}. За другите избери паралелка или час.</translation>
    </message>
    <message>
        <source>Excel workbooks (*.xlsx)</source>
        <translation>Работни книги на Excel (*.xlsx)</translation>
    </message>
    <message>
        <source>Delete this result?</source>
        <translation>Да се избрише овој резултат?</translation>
    </message>
    <message>
        <source>CSV tables (*.csv)</source>
        <translation>Табели CSV (*.csv)</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Запри</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Погоди</translation>
    </message>
    <message>
        <source>Any number of trials</source>
        <translation>Друг број обиди</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Табла</translation>
    </message>
    <message>
        <source>Banker</source>
        <translation>Банкар</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Извоз</translation>
    </message>
    <message>
        <source>This experiment cannot run</source>
        <translation>Овој експеримент не може да се изведе</translation>
    </message>
    <message>
        <source>No trial has been counted yet</source>
        <translation>Уште нема изброен обид</translation>
    </message>
    <message>
        <source>Run the experiment first.</source>
        <translation>Прво изведи го експериментот.</translation>
    </message>
    <message>
        <source>The conclusion comes when the run ends.</source>
        <translation>Заклучокот доаѓа кога ќе заврши серијата.</translation>
    </message>
    <message>
        <source>Guess its chance</source>
        <translation>Погоди ја веројатноста</translation>
    </message>
    <message>
        <source>Which will be highest?</source>
        <translation>Што ќе биде највисоко?</translation>
    </message>
    <message>
        <source>What is the chance of the most frequent result?</source>
        <translation>Колкава е веројатноста на најчестиот исход?</translation>
    </message>
    <message>
        <source>Igroteka games and lessons (*.igroteka *.igrolesson)</source>
        <translation>Игри и часови на Игротека (*.igroteka *.igrolesson)</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Отвори игра</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Зачувај ја играта</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Сѐ уште нема игри</translation>
    </message>
    <message>
        <source>Igroteka games (*.igroteka)</source>
        <translation>Игри од Игротека (*.igroteka)</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Нова игра</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Играј</translation>
    </message>
    <message>
        <source>Beat the ones below first.</source>
        <translation>Прво победи на скалилата подолу.</translation>
    </message>
    <message>
        <source>Skip the step</source>
        <translation>Прескокни</translation>
    </message>
    <message>
        <source>Choose our briefcase</source>
        <translation>Избери ја нашата кутија</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Пробај</translation>
    </message>
    <message>
        <source>Real dice</source>
        <translation>Вистински коцки</translation>
    </message>
    <message>
        <source>In words</source>
        <translation>Со зборови</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>Време</translation>
    </message>
    <message>
        <source>Pick a pupil</source>
        <translation>Прозови</translation>
    </message>
    <message>
        <source>Another like this</source>
        <translation>Уште една ваква</translation>
    </message>
    <message>
        <source>Practice · Level {level}</source>
        <translation>Вежба · Ниво {level}</translation>
    </message>
    <message>
        <source>Back to the lesson</source>
        <translation>Назад на часот</translation>
    </message>
    <message>
        <source>Vote</source>
        <translation>Гласање</translation>
    </message>
    <message>
        <source>This question does not count for points or marks.</source>
        <translation>Ова прашање не носи ни поени ни ознаки.</translation>
    </message>
    <message>
        <source>Easier</source>
        <translation>Полесна</translation>
    </message>
    <message>
        <source>Harder</source>
        <translation>Потешка</translation>
    </message>
    <message>
        <source>Choice {number} is right</source>
        <translation>Одговор {number} е точен</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Одговор</translation>
    </message>
    <message>
        <source>Model answer</source>
        <translation>Очекуван одговор</translation>
    </message>
    <message>
        <source>The class will see your question like this</source>
        <translation>Вака учениците ќе го видат прашањето</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg)</source>
        <translation>Слики (*.png *.jpg *.jpeg)</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Избери слика</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Поени</translation>
    </message>
    <message>
        <source>Which teams got it right?</source>
        <translation>Кои тимови одговорија точно?</translation>
    </message>
    <message>
        <source>Correct the count</source>
        <translation>Поправи го броењето</translation>
    </message>
    <message>
        <source>Count the hands</source>
        <translation>Изброј ги рацете</translation>
    </message>
    <message>
        <source>Which count is wrong?</source>
        <translation>Кој број да се поправи?</translation>
    </message>
    <message>
        <source>{letter} can have at most {most}.</source>
        <translation>За {letter} може да има најмногу {most}.</translation>
    </message>
    <message>
        <source>How many hands for {letter}?</source>
        <translation>Колку раце за {letter}?</translation>
    </message>
    <message>
        <source>Type one whole number for each choice, with spaces between them.</source>
        <translation>Внеси по еден цел број за секој одговор, со празни места меѓу нив.</translation>
    </message>
    <message>
        <source>Answer: {answer}</source>
        <translation>Одговор: {answer}</translation>
    </message>
    <message>
        <source>More answers</source>
        <translation>Уште одговори</translation>
    </message>
    <message>
        <source>What we have learnt</source>
        <translation>Што научивме</translation>
    </message>
    <message>
        <source>Exit question</source>
        <translation>Излезно прашање</translation>
    </message>
    <message>
        <source>The teacher’s note</source>
        <translation>Белешка за наставникот</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Празно место</translation>
    </message>
    <message>
        <source>Roll the die, or go on</source>
        <translation>Фрли ја коцката или продолжи</translation>
    </message>
    <message>
        <source>Select a briefcase, a piece or a button</source>
        <translation>Означи кутија, фигура или копче</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Стрелки</translation>
    </message>
    <message>
        <source>Select a briefcase or a piece by its number</source>
        <translation>Означи кутија или фигура по број</translation>
    </message>
    <message>
        <source>Right, Left</source>
        <translation>Десно, лево</translation>
    </message>
    <message>
        <source>Enter the roll of a real die</source>
        <translation>Внеси фрлање со вистинска коцка</translation>
    </message>
    <message>
        <source>Confirm your choice</source>
        <translation>Потврди го означеното</translation>
    </message>
    <message>
        <source>Go to the next control</source>
        <translation>Оди на следното поле или копче</translation>
    </message>
    <message>
        <source>While presenting: same as Page Down, Page Up</source>
        <translation>При проекција: како Page Down, како Page Up</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>Што прави</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Тастер</translation>
    </message>
    <message>
        <source>All about equal</source>
        <translation>Сите се приближно еднакви</translation>
    </message>
    <message>
        <source>Highest: {answer}</source>
        <translation>Најмногу: {answer}</translation>
    </message>
    <message>
        <source>How many trials?</source>
        <translation>Колку обиди?</translation>
    </message>
    <message>
        <source>The trial</source>
        <translation>Обидот</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Броење</translation>
    </message>
    <message>
        <source>Relative frequency</source>
        <translation>Релативна фреквенција</translation>
    </message>
    <message>
        <source>Running graph</source>
        <translation>График во живо</translation>
    </message>
    <message>
        <source>Sample space</source>
        <translation>Сите исходи</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Дрво</translation>
    </message>
    <message>
        <source>Exact chance</source>
        <translation>Точна веројатност</translation>
    </message>
    <message>
        <source>Two events</source>
        <translation>Два настана</translation>
    </message>
    <message>
        <source>Expected value</source>
        <translation>Очекувана вредност</translation>
    </message>
    <message>
        <source>Intervals</source>
        <translation>Интервали</translation>
    </message>
    <message>
        <source>Intervals as a table</source>
        <translation>Интервали во табела</translation>
    </message>
    <message>
        <source>As a table</source>
        <translation>Како табела</translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation>Заклучок</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Резултати</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Објасни</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Повеќе</translation>
    </message>
    <message>
        <source>The problem</source>
        <translation>Задачата</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Прашање</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Понатаму</translation>
    </message>
    <message>
        <source>The trials must be a whole number from 1 to {most}.</source>
        <translation>Бројот на обиди мора да биде цел број од 1 до {most}.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Пушти</translation>
    </message>
    <message>
        <source>Our guess: “{guess}”</source>
        <translation>Наша претпоставка: „{guess}“</translation>
    </message>
    <message>
        <source>What do you guess?</source>
        <translation>Што претпоставуваш?</translation>
    </message>
    <message>
        <source>The average prize in {trials}</source>
        <translation>Просечна добивка во {trials}</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>не се знае</translation>
    </message>
    <message>
        <source>The average prize</source>
        <translation>Просечна добивка</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Број</translation>
    </message>
    <message>
        <source>Fraction</source>
        <translation>Дропка</translation>
    </message>
    <message>
        <source>Decimal</source>
        <translation>Децимален број</translation>
    </message>
    <message>
        <source>Percent</source>
        <translation>Процент</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Од</translation>
    </message>
    <message>
        <source>To</source>
        <translation>До</translation>
    </message>
    <message>
        <source>Up to a million</source>
        <translation>До еден милион</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Од почеток</translation>
    </message>
    <message>
        <source>The groups’ tallies</source>
        <translation>Резултати од групите</translation>
    </message>
    <message>
        <source>Our guess</source>
        <translation>Претпоставка</translation>
    </message>
    <message>
        <source>Peek at the weights</source>
        <translation>Ѕирни во тежините</translation>
    </message>
    <message>
        <source>How many more trials?</source>
        <translation>Уште колку обиди?</translation>
    </message>
    <message>
        <source>Gives it away</source>
        <translation>Ја открива тајната</translation>
    </message>
    <message>
        <source>Compare with a new run</source>
        <translation>Нова серија покрај оваа</translation>
    </message>
    <message>
        <source>What chance does the class guess?</source>
        <translation>Колкава е веројатноста според паралелката?</translation>
    </message>
    <message>
        <source>Run some with +1, +10 or +100.</source>
        <translation>Направи неколку со +1, +10 или +100.</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Обиди</translation>
    </message>
    <message>
        <source>A run holds at most {trials}. Start a new one under More.</source>
        <translation>Една серија собира најмногу {trials}. Почни нова во „Повеќе“.</translation>
    </message>
    <message>
        <source>To capture</source>
        <translation>Исфрлање</translation>
    </message>
    <message>
        <source>To get home</source>
        <translation>Во база</translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation>Играта заврши</translation>
    </message>
    <message numerus="yes">
        <source>It took {count} roll(s)</source>
        <translation>
            <numerusform>Вкупно {count} фрлање</numerusform>
            <numerusform>Вкупно {count} фрлања</numerusform>
            <numerusform>Вкупно {count} фрлања</numerusform>
        </translation>
    </message>
    <message>
        <source>Roll your die, then click its face or press 1 to 6</source>
        <translation>Фрли ја коцката, па кликни на бројот или притисни од 1 до 6</translation>
    </message>
    <message>
        <source>Roll the die</source>
        <translation>Фрли ја коцката</translation>
    </message>
    <message>
        <source>One move: click the piece or the die</source>
        <translation>Има еден потег: кликни на фигурата или на коцката</translation>
    </message>
    <message>
        <source>Click a piece to move it</source>
        <translation>Кликни на фигура за да ја поместиш</translation>
    </message>
    <message>
        <source>A piece is home!</source>
        <translation>Фигурата стигна во база!</translation>
    </message>
    <message>
        <source>Each face has one chance in six</source>
        <translation>Секој број има шанса 1 од 6</translation>
    </message>
    <message>
        <source>The roll is {face}</source>
        <translation>Падна {face}</translation>
    </message>
    <message>
        <source>A captured piece goes back to its garage</source>
        <translation>Исфрлената фигура се враќа во гаража</translation>
    </message>
    <message>
        <source>Best: {move}.</source>
        <translation>Најдобро: {move}.</translation>
    </message>
    <message>
        <source>It gets the piece away from {other}.</source>
        <translation>Така фигурата бега од {other}.</translation>
    </message>
    <message>
        <source>It gets past the start square of {other}.</source>
        <translation>Така го поминува стартното поле на {other}.</translation>
    </message>
    <message>
        <source>It pulls away from {other}, just behind it.</source>
        <translation>Така се оддалечува од фигурата на {other}, која е веднаш зад неа.</translation>
    </message>
    <message>
        <source>Move piece {piece}.</source>
        <translation>Помести ја фигурата {piece}.</translation>
    </message>
    <message>
        <source>piece {piece}: {chance}</source>
        <translation>фигура {piece}: {chance}</translation>
    </message>
    <message>
        <source>Winning chances: {chances}.</source>
        <translation>Шанси за победа: {chances}.</translation>
    </message>
    <message>
        <source>That was the last round</source>
        <translation>Тоа беше последниот круг</translation>
    </message>
    <message>
        <source>Time for a question</source>
        <translation>Време е за прашање</translation>
    </message>
    <message>
        <source>A right answer earns a turn, and two in a row earn two</source>
        <translation>Точен одговор носи потег, а втор по ред носи два</translation>
    </message>
    <message>
        <source>A team with a shield cannot be captured</source>
        <translation>Кој има штит, не може да биде исфрлен</translation>
    </message>
    <message>
        <source>Stop the die</source>
        <translation>Запри ја коцката</translation>
    </message>
    <message>
        <source>Click the die again to stop it</source>
        <translation>Кликни повторно на коцката за да ја запреш</translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation>Следен играч</translation>
    </message>
    <message>
        <source>Turns earned!</source>
        <translation>Освоени потези!</translation>
    </message>
    <message numerus="yes">
        <source>Click the die: {count} try(s) for a six</source>
        <translation>
            <numerusform>Кликни на коцката: {count} обид за шестка</numerusform>
            <numerusform>Кликни на коцката: {count} обиди за шестка</numerusform>
            <numerusform>Кликни на коцката: {count} обиди за шестка</numerusform>
        </translation>
    </message>
    <message>
        <source>Roll again: click the die</source>
        <translation>Фрлаш повторно: кликни на коцката</translation>
    </message>
    <message>
        <source>Another roll, but a third six loses the turn</source>
        <translation>Уште едно фрлање, но со трета шестка се губи редот</translation>
    </message>
    <message>
        <source>A blockade by {name} stops this piece</source>
        <translation>Блокадата на {name} ја запира оваа фигура</translation>
    </message>
    <message>
        <source>No move with a {face}</source>
        <translation>Нема потег со {face}</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Анализа</translation>
    </message>
    <message>
        <source>Looking the game over…</source>
        <translation>Играта се анализира…</translation>
    </message>
    <message>
        <source>{colour}: who plays</source>
        <translation>{colour}: кој игра</translation>
    </message>
    <message numerus="yes">
        <source>A team of {count} pupil(s)</source>
        <translation>
            <numerusform>Тим од {count} ученик</numerusform>
            <numerusform>Тим од {count} ученици</numerusform>
            <numerusform>Тим од {count} ученици</numerusform>
        </translation>
    </message>
    <message>
        <source>with {name}</source>
        <translation>со {name}</translation>
    </message>
    <message>
        <source>Helper</source>
        <translation>Помошник</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>PDF-документи (*.pdf)</translation>
    </message>
    <message>
        <source>Igroteka</source>
        <translation>Игротека</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Зачувај како PDF</translation>
    </message>
    <message>
        <source>The PDF is saved in “{folder}”.</source>
        <translation>PDF е зачуван во папката „{folder}“.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Пушти снимка</translation>
    </message>
    <message>
        <source>{path} could not be read. {cause}</source>
        <translation>{path} не може да се прочита. {cause}</translation>
    </message>
    <message>
        <source>A file could not be read and was set aside as {path}. {cause}</source>
        <translation>Една датотека не можеше да се прочита и е тргната настрана како {path}. {cause}</translation>
    </message>
    <message>
        <source>Person</source>
        <comment>who plays</comment>
        <translation>Играч</translation>
    </message>
    <message>
        <source>Computer: {level}</source>
        <translation>Компјутер: {level}</translation>
    </message>
    <message>
        <source>With help, this game earns no trophy and no place among the top prizes.</source>
        <translation>Оваа игра е со помош: не носи трофеј, ниту место меѓу најголемите добивки.</translation>
    </message>
    <message>
        <source>Page Down: next step or confirm · Page Up: choose · B: blank · Esc: leave · F2: all keys</source>
        <translation>Page&#xa0;Down:&#xa0;следен чекор или потврда · Page&#xa0;Up:&#xa0;следна можност · B:&#xa0;затемни · Esc:&#xa0;крај · F2:&#xa0;сите&#xa0;тастери</translation>
    </message>
    <message>
        <source>Igroteka cannot move its window here. Drag this window to the other screen, and the class view will swap places with it.</source>
        <translation>Овој систем не ѝ дозволува на Игротека да го премести својот прозорец. Премести го рачно на другиот екран и проекцијата ќе си го замени местото со него.</translation>
    </message>
    <message>
        <source>press Windows+P and choose Extend</source>
        <translation>притисни Windows+P и избери „Прошири“ (Extend)</translation>
    </message>
    <message>
        <source>open System Settings, Displays, and choose Extended display</source>
        <translation>отвори System Settings, Displays и избери Extended display</translation>
    </message>
    <message>
        <source>open the system’s display settings and turn mirroring off</source>
        <translation>отвори ги системските поставки за екран и исклучи го пресликувањето</translation>
    </message>
    <message>
        <source>Does a projector mirror this screen? To keep the answers to yourself, {how}.</source>
        <translation>Проекторот го пресликува овој екран? За да ги гледаш одговорите само ти, {how}.</translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation>Слики (*.png)</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Светла</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Темна</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Висок контраст</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Бавна</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Нормална</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Брза</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Според системот</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Исклучена</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Без чекање</translation>
    </message>
    <message>
        <source>cautious</source>
        <translation>претпазлив</translation>
    </message>
    <message>
        <source>neutral</source>
        <translation>неутрален</translation>
    </message>
    <message>
        <source>bold</source>
        <translation>смел</translation>
    </message>
    <message>
        <source>{trials}, seed {seed}</source>
        <translation>{trials}, семе {seed}</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Назад во играта</translation>
    </message>
    <message>
        <source>Step {step} of {steps}</source>
        <translation>Чекор {step} од {steps}</translation>
    </message>
    <message>
        <source>A game holds at most {limit} actions.</source>
        <translation>Една игра може да има најмногу {limit} чекори.</translation>
    </message>
    <message>
        <source>This game cannot go on</source>
        <translation>Оваа игра не може да продолжи</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Играј пак</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Почетна</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Добиени игри</translation>
    </message>
    <message>
        <source>Finish a game to get on the list!</source>
        <translation>Заврши игра и првото место е твое!</translation>
    </message>
    <message>
        <source>More players</source>
        <translation>Уште играчи</translation>
    </message>
    <message>
        <source>Top prizes, won without help</source>
        <translation>Најголеми добивки без помош</translation>
    </message>
    <message>
        <source>Other currency</source>
        <translation>Друга валута</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Име</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Игри</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Победи</translation>
    </message>
    <message>
        <source>Best prize</source>
        <translation>Најголема добивка</translation>
    </message>
    <message>
        <source>The file is too large to be a list of prizes.</source>
        <translation>Датотеката е преголема за список со награди.</translation>
    </message>
    <message>
        <source>The file is neither text nor a workbook that can be opened. It may be damaged, or have a password.</source>
        <translation>Датотеката не е ни текст ни работна книга што може да се отвори. Можеби е оштетена или има лозинка.</translation>
    </message>
    <message>
        <source>This is a web page, not a workbook. Open it in a spreadsheet and save it as .xlsx, or copy its table and paste it.</source>
        <translation>Ова е веб-страница, а не работна книга. Отвори ја во програма за табели и зачувај ја како .xlsx, или копирај ја табелата и залепи ја.</translation>
    </message>
    <message>
        <source>No question with its answer was found.</source>
        <translation>Не е најдено ниту едно прашање со одговор.</translation>
    </message>
    <message>
        <source>A quotation mark is not closed.</source>
        <translation>Еден наводник не е затворен.</translation>
    </message>
    <message>
        <source>There are too few amounts: a board needs at least {least}.</source>
        <translation>Има премалку износи: за табла се потребни барем {least}.</translation>
    </message>
    <message>
        <source>There are too many amounts: a board holds at most {most}.</source>
        <translation>Има премногу износи: таблата собира најмногу {most}.</translation>
    </message>
    <message>
        <source>The amount is missing.</source>
        <translation>Недостига износот.</translation>
    </message>
    <message>
        <source>The name is missing.</source>
        <translation>Недостига името.</translation>
    </message>
    <message>
        <source>“{text}” is not a number.</source>
        <translation>„{text}“ не е број.</translation>
    </message>
    <message>
        <source>“{text}” is negative.</source>
        <translation>„{text}“ е негативен број.</translation>
    </message>
    <message>
        <source>“{text}” is too large.</source>
        <translation>„{text}“ е преголем број.</translation>
    </message>
    <message>
        <source>“{text}” has more than two decimal places.</source>
        <translation>„{text}“ има повеќе од две децимали.</translation>
    </message>
    <message>
        <source>“{text}” is ambiguous. Write the amount out in plain digits.</source>
        <translation>„{text}“ е двосмислено. Напиши го целиот износ само со цифри.</translation>
    </message>
    <message>
        <source>“{text}” is ambiguous. Keep to one amount and one label a row.</source>
        <translation>„{text}“ е двосмислено. Во еден ред стави еден износ и еден натпис.</translation>
    </message>
    <message>
        <source>“{text}” is in a different currency from the rest.</source>
        <translation>„{text}“ не е во иста валута како другите износи.</translation>
    </message>
    <message>
        <source>Sheet “{sheet}” was skipped. {cause}</source>
        <translation>Листот „{sheet}“ не е прочитан. {cause}</translation>
    </message>
    <message>
        <source>The label “{text}” is too long.</source>
        <translation>Натписот „{text}“ е предолг.</translation>
    </message>
    <message>
        <source>“{text}” is already on the list.</source>
        <translation>„{text}“ веќе е на списокот.</translation>
    </message>
    <message>
        <source>The list has only words. Each prize needs an amount.</source>
        <translation>Списокот има само зборови. За секоја награда е потребен износ.</translation>
    </message>
    <message>
        <source>Cell {text} lies beyond {corner}. Clear it, or copy the prizes to a new workbook.</source>
        <translation>Ќелијата {text} е подалеку од {corner}. Испразни ја или копирај ги наградите во нова работна книга.</translation>
    </message>
    <message>
        <source>A formula has no result. Open the workbook, correct any error, and save it again.</source>
        <translation>Една формула нема резултат. Отвори ја работната книга, поправи ги грешките и зачувај ја повторно.</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Понуден</translation>
    </message>
    <message>
        <source>Right letter or number</source>
        <translation>Точна буква или број</translation>
    </message>
    <message>
        <source>Wrong answer</source>
        <translation>Погрешен одговор</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Секунди</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Вид</translation>
    </message>
    <message numerus="yes">
        <source>{count} question(s)</source>
        <translation>
            <numerusform>{count} прашање</numerusform>
            <numerusform>{count} прашања</numerusform>
            <numerusform>{count} прашања</numerusform>
        </translation>
    </message>
    <message>
        <source>A quiz holds at most {most} questions.</source>
        <translation>Квизот може да има најмногу {most} прашања.</translation>
    </message>
    <message>
        <source>A list can have {rows} rows and {columns} columns, in {text} kB of text or in a workbook of {size} MB with {pictures} MB of pictures.</source>
        <translation>Списокот може да има {rows} редови и {columns} колони, во {text} kB текст или во работна книга од {size} MB со {pictures} MB слики.</translation>
    </message>
    <message>
        <source>Write “Answer:” and the right answer on a line below it.</source>
        <translation>Во ред под прашањето напиши „Одговор:“ и точниот одговор.</translation>
    </message>
    <message>
        <source>Row {row}: {cause}</source>
        <translation>Ред {row}: {cause}</translation>
    </message>
    <message>
        <source>“{answer}” may be one choice’s text, or another’s letter or number.</source>
        <translation>„{answer}“ може да е текст на еден одговор, или буква или број на друг.</translation>
    </message>
    <message>
        <source>“{answer}” is not in the alphabet of the choices, and may mean two of them.</source>
        <translation>„{answer}“ не е од азбуката на понудените одговори и може да значи два од нив.</translation>
    </message>
    <message>
        <source>“{answer}” is not one of the choices.</source>
        <translation>„{answer}“ не е меѓу понудените одговори.</translation>
    </message>
    <message>
        <source>The right answer is given twice, and the two differ.</source>
        <translation>Точниот одговор е даден двапати, и тоа различно.</translation>
    </message>
    <message>
        <source>Two choices have the same letter.</source>
        <translation>Два понудени одговори имаат иста буква.</translation>
    </message>
    <message>
        <source>A question can have at most {choices} choices.</source>
        <translation>Прашањето може да има најмногу {choices} понудени одговори.</translation>
    </message>
    <message>
        <source>The spreadsheet turned a cell into a date or a time. Format it as text, and type it again.</source>
        <translation>Табелата претворила една ќелија во датум или време. Форматирај ја како текст и внеси ја повторно.</translation>
    </message>
    <message>
        <source>It has one cell too many. Put quotation marks around any text with a comma or a semicolon.</source>
        <translation>Има една ќелија повеќе. Стави го во наводници текстот со запирка или точка и запирка.</translation>
    </message>
    <message>
        <source>The time must be a number of seconds, at most {seconds}.</source>
        <translation>Времето треба да е број на секунди, најмногу {seconds}.</translation>
    </message>
    <message>
        <source>The worst: {low}. The best: {high}.</source>
        <translation>Најлошото: {low}. Најдоброто: {high}.</translation>
    </message>
    <message>
        <source>Row {number} is left out</source>
        <translation>Редот {number} е изоставен</translation>
    </message>
    <message>
        <source>The list can be read in more than one way. Import it in the editor to choose:</source>
        <translation>Списокот може да се прочита на повеќе начини. Увези го во уредувачот за да избереш:</translation>
    </message>
    <message>
        <source>The amounts are in column {number}</source>
        <translation>Износите се во колона {number}</translation>
    </message>
    <message>
        <source>Separated by tabs</source>
        <translation>Одделени со табулатори</translation>
    </message>
    <message>
        <source>Separated by semicolons</source>
        <translation>Одделени со точка и запирка</translation>
    </message>
    <message>
        <source>Separated by bars</source>
        <translation>Одделени со исправени црти</translation>
    </message>
    <message>
        <source>Separated by commas</source>
        <translation>Одделени со запирки</translation>
    </message>
    <message>
        <source>One per line</source>
        <translation>По едно во ред</translation>
    </message>
    <message>
        <source>A label, a space, then the amount</source>
        <translation>Натпис, празно место, па износ</translation>
    </message>
    <message>
        <source>The amount, a space, then a label</source>
        <translation>Износ, празно место, па натпис</translation>
    </message>
    <message>
        <source>Every number is a prize</source>
        <translation>Секој број е награда</translation>
    </message>
    <message>
        <source>As a written test</source>
        <translation>Како писмен тест</translation>
    </message>
    <message numerus="yes">
        <source>{count} row(s) left out.</source>
        <translation>
            <numerusform>Изоставен е {count} ред.</numerusform>
            <numerusform>Изоставени се {count} реда.</numerusform>
            <numerusform>Изоставени се {count} реда.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} column(s) left out.</source>
        <translation>
            <numerusform>Изоставена е {count} колона.</numerusform>
            <numerusform>Изоставени се {count} колони.</numerusform>
            <numerusform>Изоставени се {count} колони.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The workbook hides {count} row(s).</source>
        <translation>
            <numerusform>Во табелата е скриен {count} ред.</numerusform>
            <numerusform>Во табелата се скриени {count} реда.</numerusform>
            <numerusform>Во табелата се скриени {count} реда.</numerusform>
        </translation>
    </message>
    <message>
        <source>Groups of digits are separate numbers</source>
        <translation>Групите цифри се одделни броеви</translation>
    </message>
    <message>
        <source>Row {number} is a prize</source>
        <translation>Редот {number} е награда</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Аритметичка средина</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Збир</translation>
    </message>
    <message>
        <source>Mean</source>
        <comment>short, beside its working</comment>
        <translation>Средина</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Медијана</translation>
    </message>
    <message>
        <source>Chance to beat the offer</source>
        <translation>Шанса за повеќе од понудата</translation>
    </message>
    <message>
        <source>Share</source>
        <comment>of the offer in the mean</comment>
        <translation>Удел</translation>
    </message>
    <message>
        <source>Beats the offer</source>
        <translation>Над понудата</translation>
    </message>
    <message>
        <source>Advice: {attitude}</source>
        <translation>Совет: {attitude}</translation>
    </message>
    <message>
        <source>All three</source>
        <translation>Сите три</translation>
    </message>
    <message>
        <source>Who stopped when</source>
        <translation>Кој кога прифати</translation>
    </message>
    <message>
        <source>Luck or decision</source>
        <translation>Среќа или одлука</translation>
    </message>
    <message>
        <source>Either</source>
        <comment>deal or no deal</comment>
        <translation>Сеедно</translation>
    </message>
    <message>
        <source>For a player who is {attitude}, playing on is worth as much as a sure {amount}.</source>
        <translation>Ако {attitude} играч продолжи, тоа му вреди колку сигурни {amount}.</translation>
    </message>
    <message>
        <source>Take the deal.</source>
        <translation>Прифати ја понудата.</translation>
    </message>
    <message>
        <source>Refuse the offer.</source>
        <translation>Одбиј ја понудата.</translation>
    </message>
    <message>
        <source>This assumes that the standard banker makes the later offers.</source>
        <translation>Се претпоставува дека следните понуди ги дава стандардниот банкар.</translation>
    </message>
    <message>
        <source>Most of the closed briefcases hold less than that.</source>
        <translation>Во повеќето затворени кутии има помалку од тоа.</translation>
    </message>
    <message>
        <source>Playing on is not worth the risk.</source>
        <translation>Не вреди да се ризикува.</translation>
    </message>
    <message>
        <source>Most of the closed briefcases hold more than that.</source>
        <translation>Во повеќето затворени кутии има повеќе од тоа.</translation>
    </message>
    <message>
        <source>One briefcase still holds {amount}, so you can hope for more.</source>
        <translation>Во една кутија сѐ уште има {amount}, па можеш да добиеш повеќе.</translation>
    </message>
    <message>
        <source>You can still hope for this: {amount}.</source>
        <translation>Уште можеш да се надеваш на ова: {amount}.</translation>
    </message>
    <message>
        <source>A better offer may come.</source>
        <translation>Може да дојде подобра понуда.</translation>
    </message>
    <message>
        <source>Play on!</source>
        <translation>Продолжи да играш!</translation>
    </message>
    <message>
        <source>Take the offer!</source>
        <translation>Прифати ја понудата!</translation>
    </message>
    <message>
        <source>It is too early to tell. Ask again in round {round}.</source>
        <translation>Рано е за совет. Прашај пак во {round}. рунда.</translation>
    </message>
    <message>
        <source>Too many briefcases are closed: advice comes from round {round} on.</source>
        <translation>Премногу кутии се затворени: совет ќе има од {round}. рунда натаму.</translation>
    </message>
    <message>
        <source>Offer and mean, round by round</source>
        <translation>Понуда и аритметичка средина по рунди</translation>
    </message>
    <message>
        <source>Final swap</source>
        <translation>Замена на крајот</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Рунда</translation>
    </message>
    <message>
        <source>Offer</source>
        <translation>Понуда</translation>
    </message>
    <message>
        <source>Opened</source>
        <translation>Отворени</translation>
    </message>
    <message>
        <source>Prize</source>
        <translation>Добивка</translation>
    </message>
    <message>
        <source>Nobody knew what would happen. How much was luck?</source>
        <translation>Никој не знаеше што следува. Колку беше до среќа?</translation>
    </message>
    <message>
        <source>Place</source>
        <comment>in a ranking</comment>
        <translation>Место</translation>
    </message>
    <message>
        <source>The last briefcase</source>
        <translation>Последната кутија</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Валута</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Датум</translation>
    </message>
    <message>
        <source>Each of the {count} briefcases hides an amount from {low} to {high}. Choose one. It is yours, and stays closed until the end.</source>
        <translation>Секоја од кутиите (ги има {count}) крие износ од {low} до {high}. Избери една. Таа е твоја и останува затворена до крајот.</translation>
    </message>
    <message>
        <source>Open the others, this many in each round: {rounds}. What you see cannot be in your briefcase, so hope for small amounts.</source>
        <translation>Отворај ги другите, во рунди од по {rounds}. Тоа што ќе го видиш не е во твојата кутија, па надевај се на мали износи.</translation>
    </message>
    <message>
        <source>After each round the banker offers to buy your briefcase, knowing no more than you do. “Deal” takes the offer, for good. “No deal” plays on.</source>
        <translation>По секоја рунда банкарот, кој не знае повеќе од тебе, нуди да ја откупи твојата кутија. Со „Важи“ ја прифаќаш понудата и веќе нема предомислување. Со „Не важи“ продолжуваш.</translation>
    </message>
    <message>
        <source>Refuse every offer and you win what your briefcase holds.</source>
        <translation>Ако ги одбиеш сите понуди, го добиваш она што е во твојата кутија.</translation>
    </message>
    <message>
        <source>Refuse every offer and you do the job that your briefcase holds.</source>
        <translation>Ако ги одбиеш сите понуди, твоја е обврската од твојата кутија.</translation>
    </message>
    <message>
        <source>Before it is opened, you may swap it for the other one left.</source>
        <translation>Пред да се отвори, можеш да ја замениш за последната преостаната.</translation>
    </message>
    <message>
        <source>Several players share one briefcase and take turns to open the others. Each decides alone.</source>
        <translation>Повеќе играчи делат една кутија, отвораат по ред и секој одлучува за себе.</translation>
    </message>
    <message>
        <source>Open the others</source>
        <translation>Отвори ги другите</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Крај</translation>
    </message>
    <message>
        <source>Each briefcase hides one thing from the list. The worst: {low}. The best: {high}. Choose one. It is yours, and stays closed until the end.</source>
        <translation>Секоја кутија крие по нешто од списокот. Најлошото: {low}. Најдоброто: {high}. Избери една. Таа е твоја и останува затворена до крајот.</translation>
    </message>
    <message>
        <source>Open the others, this many in each round: {rounds}. What you see cannot be in your briefcase, so hope to see the worst.</source>
        <translation>Отворај ги другите, во рунди од по {rounds}. Тоа што ќе го видиш не е во твојата кутија, па надевај се дека ќе го видиш најлошото.</translation>
    </message>
    <message>
        <source>or</source>
        <translation>или</translation>
    </message>
    <message>
        <source>Your briefcase</source>
        <translation>Твојата кутија</translation>
    </message>
    <message>
        <source>Your deal</source>
        <translation>Прифатена понуда</translation>
    </message>
    <message>
        <source>The banker’s offers</source>
        <translation>Понуди на банкарот</translation>
    </message>
    <message>
        <source>All or Something</source>
        <translation>Сѐ или нешто</translation>
    </message>
    <message>
        <source>Team {number}</source>
        <translation>Тим {number}</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Играч</translation>
    </message>
    <message>
        <source>Standard</source>
        <comment>banker</comment>
        <translation>Стандарден</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Аматер</translation>
    </message>
    <message>
        <source>26 briefcases against a banker.</source>
        <translation>26 кутии против банкарот.</translation>
    </message>
    <message>
        <source>Offers little at first, and then more and more.</source>
        <translation>Прво нуди малку, а потоа сѐ повеќе.</translation>
    </message>
    <message>
        <source>Offers round sums, as in the American show.</source>
        <translation>Нуди заокружени износи, како во американската емисија.</translation>
    </message>
    <message>
        <source>Denars, 26 briefcases</source>
        <translation>Денари, 26 кутии</translation>
    </message>
    <message>
        <source>US dollars, 26 briefcases</source>
        <translation>Американски долари, 26 кутии</translation>
    </message>
    <message>
        <source>British pounds, 22 briefcases</source>
        <translation>Британски фунти, 22 кутии</translation>
    </message>
    <message>
        <source>Short game, 10 briefcases</source>
        <translation>Кратка игра, 10 кутии</translation>
    </message>
    <message>
        <source>{amount}: opened</source>
        <translation>{amount}: отворено</translation>
    </message>
    <message>
        <source>{amount}: still in play</source>
        <translation>{amount}: уште во игра</translation>
    </message>
    <message>
        <source>Amounts</source>
        <translation>Износи</translation>
    </message>
    <message>
        <source>{name}: briefcase {number}</source>
        <translation>{name}: кутија {number}</translation>
    </message>
    <message>
        <source>Briefcase {number} held {amount}</source>
        <translation>Во кутијата {number} имаше {amount}</translation>
    </message>
    <message>
        <source>{name}: {amount}</source>
        <translation>{name}: {amount}</translation>
    </message>
    <message>
        <source>Briefcases</source>
        <translation>Кутии</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Играчи</translation>
    </message>
    <message>
        <source>Amounts left: {amounts}</source>
        <translation>Преостанати износи: {amounts}</translation>
    </message>
    <message>
        <source>Briefcase {number} is yours</source>
        <translation>Кутијата {number} е твоја</translation>
    </message>
    <message>
        <source>Closed briefcases: {numbers}</source>
        <translation>Затворени кутии: {numbers}</translation>
    </message>
    <message>
        <source>Offers so far: {offers}</source>
        <translation>Досегашни понуди: {offers}</translation>
    </message>
    <message>
        <source>Still in</source>
        <translation>Уште играат</translation>
    </message>
    <message>
        <source>Prizes</source>
        <translation>Награди</translation>
    </message>
    <message>
        <source>Prizes left: {amounts}</source>
        <translation>Уште се во игра: {amounts}</translation>
    </message>
    <message>
        <source>{name}: absent</source>
        <translation>{name}: не е тука</translation>
    </message>
    <message>
        <source>{name}: still in</source>
        <translation>{name}: во игра</translation>
    </message>
    <message>
        <source>Briefcase {number}: open, {amount}</source>
        <translation>Кутија {number}: отворена, {amount}</translation>
    </message>
    <message>
        <source>Briefcase {number}: yours</source>
        <translation>Кутија {number}: твоја</translation>
    </message>
    <message>
        <source>Briefcase {number}: closed</source>
        <translation>Кутија {number}: затворена</translation>
    </message>
    <message>
        <source>Briefcase {number}: {amount}</source>
        <translation>Кутија {number}: {amount}</translation>
    </message>
    <message>
        <source>The banker offers {amount}</source>
        <translation>Банкарот нуди {amount}</translation>
    </message>
    <message>
        <source>The banker would have offered {amount}</source>
        <translation>Банкарот ќе понудеше {amount}</translation>
    </message>
    <message>
        <source>{name}: deal!</source>
        <translation>{name}: важи!</translation>
    </message>
    <message>
        <source>{name}: no deal!</source>
        <translation>{name}: не важи!</translation>
    </message>
    <message>
        <source>Briefcase {given} is swapped for {taken}</source>
        <translation>Кутијата {given} е заменета за {taken}</translation>
    </message>
    <message>
        <source>Your briefcase held {amount}</source>
        <translation>Во твојата кутија имаше {amount}</translation>
    </message>
    <message>
        <source>First place in the top ten!</source>
        <translation>Прво место меѓу десетте најдобри!</translation>
    </message>
    <message>
        <source>Number {place} in the top ten!</source>
        <translation>{place}. место меѓу десетте најдобри!</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Играч {number}</translation>
    </message>
    <message>
        <source>A person is the banker</source>
        <translation>Еден од вас е банкар</translation>
    </message>
    <message>
        <source>Treats</source>
        <translation>Задоволства</translation>
    </message>
    <message>
        <source>Chores</source>
        <translation>Обврски</translation>
    </message>
    <message numerus="yes">
        <source>{count} briefcase(s)</source>
        <translation>
            <numerusform>{count} кутија</numerusform>
            <numerusform>{count} кутии</numerusform>
            <numerusform>{count} кутии</numerusform>
        </translation>
    </message>
    <message>
        <source>In your briefcase: {prize}</source>
        <translation>Во твојата кутија: {prize}</translation>
    </message>
    <message>
        <source>The banker offers: {prize}</source>
        <translation>Банкарот нуди: {prize}</translation>
    </message>
    <message>
        <source>The banker would have offered: {prize}</source>
        <translation>Банкарот ќе понудеше: {prize}</translation>
    </message>
    <message>
        <source>{name} swapped</source>
        <translation>{name}: со замена</translation>
    </message>
    <message>
        <source>{name} did not swap</source>
        <translation>{name}: без замена</translation>
    </message>
    <message>
        <source>The banker: {remark}</source>
        <translation>Банкарот: {remark}</translation>
    </message>
    <message>
        <source>{name} got the easiest job!</source>
        <translation>Најлесно е за {name}!</translation>
    </message>
    <message>
        <source>As on TV</source>
        <translation>Како на телевизија</translation>
    </message>
    <message>
        <source>One of you is the banker, and makes an offer after each round.</source>
        <translation>Еден од вас е банкар и по секоја рунда дава понуда.</translation>
    </message>
    <message>
        <source>In our briefcase: {prize}</source>
        <translation>Во нашата кутија: {prize}</translation>
    </message>
    <message numerus="yes">
        <source>{count} swap(s)</source>
        <translation>
            <numerusform>{count}&#xa0;менува</numerusform>
            <numerusform>{count}&#xa0;менуваат</numerusform>
            <numerusform>{count}&#xa0;менуваат</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody swaps</source>
        <translation>Никој не менува</translation>
    </message>
    <message numerus="yes">
        <source>{count} keep(s)</source>
        <translation>
            <numerusform>{count}&#xa0;задржува</numerusform>
            <numerusform>{count}&#xa0;задржуваат</numerusform>
            <numerusform>{count}&#xa0;задржуваат</numerusform>
        </translation>
    </message>
    <message>
        <source>Both briefcases held the same</source>
        <translation>Во двете кутии имаше исто</translation>
    </message>
    <message>
        <source>Swapping paid off!</source>
        <translation>Замената се исплати!</translation>
    </message>
    <message>
        <source>Keeping paid off!</source>
        <translation>Подобро помина кој не менуваше!</translation>
    </message>
    <message>
        <source>The swap did not pay off</source>
        <translation>Замената не се исплати</translation>
    </message>
    <message numerus="yes">
        <source>{count} say(s) deal</source>
        <translation>
            <numerusform>{count}&#xa0;прифаќа</numerusform>
            <numerusform>{count}&#xa0;прифаќаат</numerusform>
            <numerusform>{count}&#xa0;прифаќаат</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody says deal</source>
        <translation>Никој не прифаќа</translation>
    </message>
    <message>
        <source>The jobs are shared out!</source>
        <translation>Обврските се поделени!</translation>
    </message>
    <message>
        <source>Keeps</source>
        <translation>Задржува</translation>
    </message>
    <message>
        <source>Swapped</source>
        <translation>Со замена</translation>
    </message>
    <message>
        <source>Did not swap</source>
        <translation>Без замена</translation>
    </message>
    <message numerus="yes">
        <source>{count} player(s)</source>
        <translation>
            <numerusform>{count} играч</numerusform>
            <numerusform>{count} играчи</numerusform>
            <numerusform>{count} играчи</numerusform>
        </translation>
    </message>
    <message>
        <source>{dealing}, nobody plays on</source>
        <translation>{dealing}, никој не продолжува</translation>
    </message>
    <message numerus="yes">
        <source>{count} play(s) on</source>
        <translation>
            <numerusform>{count}&#xa0;продолжува</numerusform>
            <numerusform>{count}&#xa0;продолжуваат</numerusform>
            <numerusform>{count}&#xa0;продолжуваат</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}: plays on</source>
        <translation>{name}: продолжува</translation>
    </message>
    <message>
        <source>{name}: says deal</source>
        <translation>{name}: прифаќа</translation>
    </message>
    <message>
        <source>{count} of {all} still in</source>
        <translation>во игра: {count} од {all}</translation>
    </message>
    <message>
        <source>{names} and {count} more</source>
        <translation>{names} и уште {count}</translation>
    </message>
    <message>
        <source>{decision}. Deal: {names}</source>
        <translation>{decision}. Важи: {names}</translation>
    </message>
    <message>
        <source>You win {amount}</source>
        <translation>Добиваш {amount}</translation>
    </message>
    <message>
        <source>The best prize is {amount}</source>
        <translation>Најголемата добивка е {amount}</translation>
    </message>
    <message>
        <source>Question {number} of {count}</source>
        <translation>Прашање {number} од {count}</translation>
    </message>
    <message>
        <source>{name} won!</source>
        <translation>Победа за {name}!</translation>
    </message>
    <message>
        <source>First place is shared!</source>
        <translation>Првото место се дели!</translation>
    </message>
    <message>
        <source>First place is shared</source>
        <translation>Првото место се дели</translation>
    </message>
    <message>
        <source>The banker had a better offer.</source>
        <translation>Банкарот имаше подобра понуда.</translation>
    </message>
    <message>
        <source>Your briefcase was better.</source>
        <translation>Твојата кутија беше подобра.</translation>
    </message>
    <message>
        <source>Your nerve paid off!</source>
        <translation>Храброста се исплати!</translation>
    </message>
    <message>
        <source>The banker had offered more.</source>
        <translation>Банкарот нудеше повеќе.</translation>
    </message>
    <message>
        <source>You beat the banker!</source>
        <translation>Го надигра банкарот!</translation>
    </message>
    <message>
        <source>Your briefcase held more.</source>
        <translation>Во твојата кутија имаше повеќе.</translation>
    </message>
    <message>
        <source>{name}: open a briefcase</source>
        <translation>{name}: отвори кутија</translation>
    </message>
    <message>
        <source>Open one briefcase</source>
        <translation>Отвори една кутија</translation>
    </message>
    <message>
        <source>Open one more briefcase</source>
        <translation>Отвори уште една кутија</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}</source>
        <translation>Рунда {round} од {rounds}</translation>
    </message>
    <message>
        <source>Swaps</source>
        <translation>Менува</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Во игра</translation>
    </message>
    <message>
        <source>Where the best ones were</source>
        <translation>Каде беа најдобрите</translation>
    </message>
    <message>
        <source>Your prize</source>
        <translation>Твојата добивка</translation>
    </message>
    <message>
        <source>Your job</source>
        <translation>Твојата обврска</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Нема таква датотека.</translation>
    </message>
    <message>
        <source>It is a folder or a device, not a file.</source>
        <translation>Тоа е папка или уред, а не датотека.</translation>
    </message>
    <message>
        <source>The system could not read it.</source>
        <translation>Системот не можеше да ја прочита.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Датотеката е празна.</translation>
    </message>
    <message>
        <source>The file is cut off: its end is missing.</source>
        <translation>Датотеката е нецелосна: ѝ недостига крајот.</translation>
    </message>
    <message>
        <source>It is not an Igroteka file.</source>
        <translation>Тоа не е датотека од Игротека.</translation>
    </message>
    <message>
        <source>Igroteka is running. Close it, or restore from its Game menu.</source>
        <translation>Игротека е отворена. Затвори ја, или врати ја копијата од нејзиното мени „Игра“.</translation>
    </message>
    <message>
        <source>It was saved by a newer version. Update Igroteka to open it.</source>
        <translation>Зачувана е со понова верзија. Ажурирај ја Игротека за да ја отвориш.</translation>
    </message>
    <message>
        <source>A file was damaged, so nothing is backed up. Open Igroteka first.</source>
        <translation>Една датотека беше оштетена, па не е направена копија. Прво отвори ја Игротека.</translation>
    </message>
    <message>
        <source>The file is damaged at “{place}”.</source>
        <translation>Датотеката е оштетена кај „{place}“.</translation>
    </message>
    <message>
        <source>The file is damaged: it is not valid JSON.</source>
        <translation>Датотеката е оштетена: не е исправен JSON.</translation>
    </message>
    <message>
        <source>Action {number} in it is against the rules.</source>
        <translation>Чекорот {number} во неа е против правилата.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of {size} MB.</source>
        <translation>Датотеката е поголема од дозволените {size} MB.</translation>
    </message>
    <message>
        <source>It is nested deeper than {limit} levels.</source>
        <translation>Вгнездена е подлабоко од {limit} нивоа.</translation>
    </message>
    <message>
        <source>It holds more than {limit} actions.</source>
        <translation>Содржи повеќе од {limit} чекори.</translation>
    </message>
    <message>
        <source>The lesson has too many steps. The limit is {limit}.</source>
        <translation>Часот има премногу чекори. Дозволени се најмногу {limit}.</translation>
    </message>
    <message>
        <source>The lesson has too many steps about the games and the lab. The limit is {limit}.</source>
        <translation>Часот има премногу чекори за игрите и лабораторијата. Дозволени се најмногу {limit}.</translation>
    </message>
    <message>
        <source>The text at “{place}” is longer than {limit} characters.</source>
        <translation>Текстот кај „{place}“ е подолг од {limit} знаци.</translation>
    </message>
    <message>
        <source>The question at “{place}” has more than {limit} choices.</source>
        <translation>Прашањето кај „{place}“ има повеќе од {limit} понудени одговори.</translation>
    </message>
    <message>
        <source>The trial at “{place}” has too many stages. The limit is {limit}.</source>
        <translation>Обидот кај „{place}“ има премногу чекори. Дозволени се најмногу {limit}.</translation>
    </message>
    <message>
        <source>The trial at “{place}” has too many outcomes. The limit is {limit}.</source>
        <translation>Обидот кај „{place}“ има премногу исходи. Дозволени се најмногу {limit}.</translation>
    </message>
    <message>
        <source>A colour at “{place}” has too many pieces. The limit is {limit}.</source>
        <translation>Една боја кај „{place}“ има премногу фигури. Дозволени се најмногу {limit}.</translation>
    </message>
    <message>
        <source>It is not an Igroteka lesson.</source>
        <translation>Тоа не е час од Игротека.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Дискот е полн.</translation>
    </message>
    <message>
        <source>The disk is read-only.</source>
        <translation>Дискот е само за читање.</translation>
    </message>
    <message>
        <source>The folder cannot be written to.</source>
        <translation>Во папката не може да се запишува.</translation>
    </message>
    <message>
        <source>The file “{name}” is read-only.</source>
        <translation>Датотеката „{name}“ е само за читање.</translation>
    </message>
    <message>
        <source>The file “{name}” is open in another program, such as Excel. Close it there.</source>
        <translation>Датотеката „{name}“ е отворена во друга програма, на пример во Excel. Затвори ја таму.</translation>
    </message>
    <message>
        <source>You do not have permission to read it.</source>
        <translation>Немаш дозвола да ја читаш.</translation>
    </message>
    <message>
        <source>The name is too long.</source>
        <translation>Името е предолго.</translation>
    </message>
    <message>
        <source>The name has a character that this disk does not allow.</source>
        <translation>Името содржи знак што овој диск не го дозволува.</translation>
    </message>
    <message>
        <source>There is no folder “{folder}”.</source>
        <translation>Не постои папка „{folder}“.</translation>
    </message>
    <message>
        <source>The system could not write the file “{name}”.</source>
        <translation>Системот не можеше да ја запише датотеката „{name}“.</translation>
    </message>
    <message>
        <source>{path} was saved by a newer version and is left as it is. Until you update Igroteka, your changes to it last only until you quit.</source>
        <translation>Датотеката {path} е зачувана со понова верзија и останува недопрена. Додека не ја ажурираш Игротека, промените во неа важат само до излезот.</translation>
    </message>
    <message>
        <source>Do the faces even out?</source>
        <translation>Дали броевите се изедначуваат?</translation>
    </message>
    <message>
        <source>Each trial is one roll of a fair die.</source>
        <translation>Секој обид е едно фрлање фер коцка.</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>Број на коцката</translation>
    </message>
    <message>
        <source>How long is the wait for a six?</source>
        <translation>Колку долго се чека шестка?</translation>
    </message>
    <message>
        <source>In each trial we roll until we get a six.</source>
        <translation>Во секој обид се фрла додека не падне шестка.</translation>
    </message>
    <message>
        <source>Rolls</source>
        <translation>Фрлања</translation>
    </message>
    <message>
        <source>Does going first help?</source>
        <translation>Помага ли да се игра прв?</translation>
    </message>
    <message>
        <source>Each trial is a game of Ludo between four equal computers.</source>
        <translation>Секој обид е игра „Не лути се, човече“ меѓу четири еднакви компјутери.</translation>
    </message>
    <message>
        <source>Place in the order of play</source>
        <translation>Место во редоследот на играње</translation>
    </message>
    <message>
        <source>Which way of playing Ludo wins?</source>
        <translation>Кој начин на играње победува?</translation>
    </message>
    <message>
        <source>Each trial is a game between the four computer players.</source>
        <translation>Секој обид е игра меѓу четирите компјутерски играчи.</translation>
    </message>
    <message>
        <source>Computer player</source>
        <translation>Компјутерски играч</translation>
    </message>
    <message>
        <source>Which round is best for a deal?</source>
        <translation>Во која рунда да прифатиме?</translation>
    </message>
    <message>
        <source>No result is clearly highest: the differences may just be luck.</source>
        <translation>Ниеден резултат не е јасно највисок: разликите може да се случајни.</translation>
    </message>
    <message>
        <source>Highest, and too close to tell apart: a deal in round {rounds}, or no deal.</source>
        <translation>Најмногу носи, без јасна разлика: „важи“ во рунда {rounds} или никогаш.</translation>
    </message>
    <message>
        <source>Highest, and too close to tell apart: a deal in round {rounds}.</source>
        <translation>Најмногу носи, без јасна разлика: „важи“ во рунда {rounds}.</translation>
    </message>
    <message>
        <source>On average, it pays best to refuse every offer.</source>
        <translation>Во просек, најмногу се исплати да не се прифати ниту една понуда.</translation>
    </message>
    <message>
        <source>On average, a deal pays best in round {answer}.</source>
        <translation>Во просек, најдобра рунда за „важи“ е {answer}.</translation>
    </message>
    <message>
        <source>Each trial is one game. {setting}.</source>
        <translation>Секој обид е една игра. {setting}.</translation>
    </message>
    <message>
        <source>Board: {board}. Banker: {banker}</source>
        <translation>Табла: {board}. Банкар: {banker}</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Никогаш</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Резултат</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>Интервал од 95&#xa0;%</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Точна вредност</translation>
    </message>
    <message>
        <source>Two dice</source>
        <translation>Две коцки</translation>
    </message>
    <message>
        <source>A six in three tries</source>
        <translation>Шестка од три фрлања</translation>
    </message>
    <message>
        <source>Two from a bag</source>
        <translation>Две од вреќичка</translation>
    </message>
    <message>
        <source>Heads in ten</source>
        <translation>Глави во десет фрлања</translation>
    </message>
    <message>
        <source>Is this game fair?</source>
        <translation>Дали е фер оваа игра?</translation>
    </message>
    <message>
        <source>The mystery die</source>
        <translation>Таинствената коцка</translation>
    </message>
    <message>
        <source>An uneven spinner</source>
        <translation>Нееднакви полиња</translation>
    </message>
    <message>
        <source>Football and chess</source>
        <translation>Фудбал и шах</translation>
    </message>
    <message>
        <source>One briefcase</source>
        <translation>Една кутија</translation>
    </message>
    <message numerus="yes">
        <source>{count} trial(s)</source>
        <translation>
            <numerusform>{count} обид</numerusform>
            <numerusform>{count} обиди</numerusform>
            <numerusform>{count} обиди</numerusform>
        </translation>
    </message>
    <message>
        <source>heads</source>
        <translation>глава</translation>
    </message>
    <message>
        <source>tails</source>
        <translation>писмо</translation>
    </message>
    <message>
        <source>red</source>
        <comment>a ball or a sector</comment>
        <translation>црвено</translation>
    </message>
    <message>
        <source>blue</source>
        <comment>a ball or a sector</comment>
        <translation>сино</translation>
    </message>
    <message>
        <source>yellow</source>
        <comment>a ball or a sector</comment>
        <translation>жолто</translation>
    </message>
    <message>
        <source>green</source>
        <comment>a ball or a sector</comment>
        <translation>зелено</translation>
    </message>
    <message>
        <source>purple</source>
        <comment>a ball or a sector</comment>
        <translation>виолетово</translation>
    </message>
    <message>
        <source>white</source>
        <comment>a ball or a sector</comment>
        <translation>бело</translation>
    </message>
    <message>
        <source>The event: {hits} of {trials}</source>
        <translation>Настанот: {hits} од {trials}</translation>
    </message>
    <message>
        <source>Not counted: {count}</source>
        <translation>Не се бројат: {count}</translation>
    </message>
    <message>
        <source>Won in all: {amount}</source>
        <translation>Вкупна добивка: {amount}</translation>
    </message>
    <message>
        <source>The condition fails: this one does not count</source>
        <translation>Условот не е исполнет: не се брои</translation>
    </message>
    <message>
        <source>Yes!</source>
        <translation>Да!</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Не</translation>
    </message>
    <message>
        <source>All others</source>
        <translation>Сите други</translation>
    </message>
    <message>
        <source>{values} · Heights are relative frequencies. Counts are of the last run.</source>
        <translation>{values} · Висините се релативни фреквенции. Бројките се од последната серија.</translation>
    </message>
    <message>
        <source>In the event</source>
        <translation>Во настанот</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>да</translation>
    </message>
    <message>
        <source>no</source>
        <translation>не</translation>
    </message>
    <message>
        <source>H</source>
        <comment>the letter for heads</comment>
        <translation>Г</translation>
    </message>
    <message>
        <source>T</source>
        <comment>the letter for tails</comment>
        <translation>П</translation>
    </message>
    <message>
        <source>R</source>
        <comment>the letter for red</comment>
        <translation>Ц</translation>
    </message>
    <message>
        <source>B</source>
        <comment>the letter for blue</comment>
        <translation>С</translation>
    </message>
    <message>
        <source>Y</source>
        <comment>the letter for yellow</comment>
        <translation>Ж</translation>
    </message>
    <message>
        <source>G</source>
        <comment>the letter for green</comment>
        <translation>зе</translation>
    </message>
    <message>
        <source>P</source>
        <comment>the letter for purple</comment>
        <translation>В</translation>
    </message>
    <message>
        <source>W</source>
        <comment>the letter for white</comment>
        <translation>Б</translation>
    </message>
    <message>
        <source>Y</source>
        <comment>the letter for yes</comment>
        <translation>Д</translation>
    </message>
    <message>
        <source>N</source>
        <comment>the letter for no</comment>
        <translation>Н</translation>
    </message>
    <message>
        <source>ones</source>
        <translation>единици</translation>
    </message>
    <message>
        <source>twos</source>
        <translation>двојки</translation>
    </message>
    <message>
        <source>threes</source>
        <translation>тројки</translation>
    </message>
    <message>
        <source>fours</source>
        <translation>четворки</translation>
    </message>
    <message>
        <source>fives</source>
        <translation>петки</translation>
    </message>
    <message>
        <source>sixes</source>
        <translation>шестки</translation>
    </message>
    <message>
        <source>heads</source>
        <comment>several</comment>
        <translation>глави</translation>
    </message>
    <message>
        <source>tails</source>
        <comment>several</comment>
        <translation>писма</translation>
    </message>
    <message>
        <source>reds</source>
        <translation>црвени</translation>
    </message>
    <message>
        <source>blues</source>
        <translation>сини</translation>
    </message>
    <message>
        <source>yellows</source>
        <translation>жолти</translation>
    </message>
    <message>
        <source>greens</source>
        <translation>зелени</translation>
    </message>
    <message>
        <source>purples</source>
        <translation>виолетови</translation>
    </message>
    <message>
        <source>whites</source>
        <translation>бели</translation>
    </message>
    <message>
        <source>results of {value}</source>
        <translation>резултати {value}</translation>
    </message>
    <message>
        <source>Die</source>
        <translation>Коцка</translation>
    </message>
    <message>
        <source>Coin</source>
        <translation>Паричка</translation>
    </message>
    <message>
        <source>Spinner</source>
        <translation>Вртелешка</translation>
    </message>
    <message>
        <source>Bag</source>
        <translation>Вреќичка</translation>
    </message>
    <message>
        <source>Put back each time</source>
        <translation>Со враќање</translation>
    </message>
    <message>
        <source>Balls of the colour “{name}”</source>
        <translation>Топчиња: {name}</translation>
    </message>
    <message numerus="yes">
        <source>{count} die(s)</source>
        <translation>
            <numerusform>{count} коцка</numerusform>
            <numerusform>{count} коцки</numerusform>
            <numerusform>{count} коцки</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} mystery die(s)</source>
        <translation>
            <numerusform>{count} таинствена коцка</numerusform>
            <numerusform>{count} таинствени коцки</numerusform>
            <numerusform>{count} таинствени коцки</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} loaded die(s)</source>
        <translation>
            <numerusform>{count} наместена коцка</numerusform>
            <numerusform>{count} наместени коцки</numerusform>
            <numerusform>{count} наместени коцки</numerusform>
        </translation>
    </message>
    <message>
        <source>{dice} with {faces} faces</source>
        <translation>{dice} со {faces} страни</translation>
    </message>
    <message>
        <source>Only I see them</source>
        <translation>Само јас ги гледам</translation>
    </message>
    <message>
        <source>A die with more than {first} faces needs equal weights.</source>
        <translation>Коцка со повеќе од {first} страни мора да има еднакви тежини.</translation>
    </message>
    <message numerus="yes">
        <source>{count} coin(s)</source>
        <translation>
            <numerusform>{count} паричка</numerusform>
            <numerusform>{count} парички</numerusform>
            <numerusform>{count} парички</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} spin(s)</source>
        <translation>
            <numerusform>{count} вртење</numerusform>
            <numerusform>{count} вртења</numerusform>
            <numerusform>{count} вртења</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} ball(s) out of {total}</source>
        <translation>
            <numerusform>{count} топче од {total}</numerusform>
            <numerusform>{count} топчиња од {total}</numerusform>
            <numerusform>{count} топчиња од {total}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} briefcase(s) out of {total}</source>
        <translation>
            <numerusform>{count} кутија од {total}</numerusform>
            <numerusform>{count} кутии од {total}</numerusform>
            <numerusform>{count} кутии од {total}</numerusform>
        </translation>
    </message>
    <message>
        <source>The outcomes have these weights: {parts}.</source>
        <translation>Исходите ги имаат овие тежини: {parts}.</translation>
    </message>
    <message>
        <source>{draws}, put back</source>
        <translation>{draws}, со враќање</translation>
    </message>
    <message>
        <source>{draws}, not put back</source>
        <translation>{draws}, без враќање</translation>
    </message>
    <message>
        <source>Three briefcases</source>
        <translation>Три кутии</translation>
    </message>
    <message numerus="yes">
        <source>{count} outcome(s)</source>
        <translation>
            <numerusform>{count} исход</numerusform>
            <numerusform>{count} исходи</numerusform>
            <numerusform>{count} исходи</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose the event to find the chance of.</source>
        <translation>Избери го настанот чија веројатност се бара.</translation>
    </message>
    <message>
        <source>Choose what is given.</source>
        <translation>Избери го условот.</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Исход</translation>
    </message>
    <message>
        <source>Stage {number}</source>
        <translation>Чекор {number}</translation>
    </message>
    <message>
        <source>nothing is given</source>
        <translation>нема услов</translation>
    </message>
    <message>
        <source>Three heads in five</source>
        <translation>Три глави од пет</translation>
    </message>
    <message>
        <source>A team of three</source>
        <translation>Тим од тројца</translation>
    </message>
    <message>
        <source>One of the results</source>
        <translation>Еден од резултатите</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Разлика</translation>
    </message>
    <message>
        <source>Largest</source>
        <translation>Најголем број</translation>
    </message>
    <message>
        <source>How many of a kind</source>
        <translation>Колку од еден вид</translation>
    </message>
    <message>
        <source>All the same</source>
        <translation>Сите исти</translation>
    </message>
    <message>
        <source>Number of {things}</source>
        <translation>Број на {things}</translation>
    </message>
    <message>
        <source>Result {number}</source>
        <translation>{number}. резултат</translation>
    </message>
    <message>
        <source>the number of {things}</source>
        <translation>бројот на {things}</translation>
    </message>
    <message>
        <source>the first result</source>
        <translation>првиот резултат</translation>
    </message>
    <message>
        <source>the second result</source>
        <translation>вториот резултат</translation>
    </message>
    <message>
        <source>the third result</source>
        <translation>третиот резултат</translation>
    </message>
    <message>
        <source>result {number}</source>
        <translation>{number}. резултат</translation>
    </message>
    <message>
        <source>the outcome</source>
        <translation>исходот</translation>
    </message>
    <message>
        <source>the sum</source>
        <translation>збирот</translation>
    </message>
    <message>
        <source>the difference</source>
        <translation>разликата</translation>
    </message>
    <message>
        <source>the largest number</source>
        <translation>најголемиот број</translation>
    </message>
    <message>
        <source>is</source>
        <translation>е</translation>
    </message>
    <message>
        <source>is not</source>
        <translation>не е</translation>
    </message>
    <message>
        <source>is at least</source>
        <translation>е барем</translation>
    </message>
    <message>
        <source>is at most</source>
        <translation>е најмногу</translation>
    </message>
    <message>
        <source>is even</source>
        <translation>е парен број</translation>
    </message>
    <message>
        <source>is odd</source>
        <translation>е непарен број</translation>
    </message>
    <message>
        <source>all are the same</source>
        <translation>сите се исти</translation>
    </message>
    <message>
        <source>not all are the same</source>
        <translation>не се сите исти</translation>
    </message>
    <message>
        <source>{subject} {relation} {value}</source>
        <translation>{subject} {relation} {value}</translation>
    </message>
    <message>
        <source>{event}, given that {condition}</source>
        <translation>{event}, под услов дека {condition}</translation>
    </message>
    <message>
        <source>Our guess: {chance}</source>
        <translation>Наша претпоставка: {chance}</translation>
    </message>
    <message>
        <source>If {event}: {gain}. If not: {loss}.</source>
        <translation>Ако {event}: {gain}. Ако не: {loss}.</translation>
    </message>
    <message>
        <source>Event: {event}</source>
        <translation>Настан: {event}</translation>
    </message>
    <message>
        <source>Stake: {amount}</source>
        <translation>Влог: {amount}</translation>
    </message>
    <message>
        <source>Played for prizes</source>
        <translation>Се игра за награди</translation>
    </message>
    <message>
        <source>That cannot come up. The nearest are {first} and {second}.</source>
        <translation>Тоа не може да се добие. Најблиски се {first} и {second}.</translation>
    </message>
    <message>
        <source>Columns: {measure}.</source>
        <translation>Колони: {measure}.</translation>
    </message>
    <message>
        <source>Count only the trials in which {condition}.</source>
        <translation>Број ги само обидите во кои {condition}.</translation>
    </message>
    <message>
        <source>Type or paste a row for each group, or the class’s totals in one row.</source>
        <translation>Внеси или залепи ред за секоја група, или еден ред за целата паралелка.</translation>
    </message>
    <message>
        <source>Highest, and too close to tell apart: {answers}.</source>
        <translation>Највисоки, без јасна разлика меѓу себе: {answers}.</translation>
    </message>
    <message>
        <source>In this run, {answer} came up most often.</source>
        <translation>Овој пат најчесто паѓаше {answer}.</translation>
    </message>
    <message>
        <source>The first six comes most often on roll {answer}.</source>
        <translation>Првата шестка најчесто паѓа во фрлањето број {answer}.</translation>
    </message>
    <message>
        <source>Place {answer} in the order of play wins most often.</source>
        <translation>Најчесто победува играчот број {answer} во редоследот на играње.</translation>
    </message>
    <message>
        <source>{answer} wins most often.</source>
        <translation>Најчесто победува {answer}.</translation>
    </message>
    <message>
        <source>Our guess “{guess}” was right.</source>
        <translation>Нашата претпоставка „{guess}“ беше точна.</translation>
    </message>
    <message>
        <source>Our guess “{guess}” was wrong.</source>
        <translation>Нашата претпоставка „{guess}“ не беше точна.</translation>
    </message>
    <message>
        <source>Our guess “{guess}” needs more trials.</source>
        <translation>За нашата претпоставка „{guess}“ требаат повеќе обиди.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Семе</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>Your mistakes: {count}</source>
        <translation>Грешки на играчите: {count}</translation>
    </message>
    <message>
        <source>Turning points: {count}</source>
        <translation>Пресврти: {count}</translation>
    </message>
    <message>
        <source>The computer’s mistakes: {count}</source>
        <translation>Грешки на компјутерот: {count}</translation>
    </message>
    <message>
        <source>No single roll turned this game.</source>
        <translation>Ниедно фрлање не ја преврте играта.</translation>
    </message>
    <message>
        <source>Winning chances</source>
        <translation>Шанси за победа</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Точност</translation>
    </message>
    <message>
        <source>Average</source>
        <comment>luck</comment>
        <translation>Просечна</translation>
    </message>
    <message>
        <source>Great</source>
        <comment>luck</comment>
        <translation>Голема</translation>
    </message>
    <message>
        <source>Good</source>
        <comment>luck</comment>
        <translation>Добра</translation>
    </message>
    <message>
        <source>Awful</source>
        <comment>luck</comment>
        <translation>Никаква</translation>
    </message>
    <message>
        <source>Bad</source>
        <comment>luck</comment>
        <translation>Слаба</translation>
    </message>
    <message>
        <source>Roll {number} of {count}</source>
        <translation>Фрлање {number} од {count}</translation>
    </message>
    <message>
        <source>Turning point {number} of {count}</source>
        <translation>Пресврт {number} од {count}</translation>
    </message>
    <message>
        <source>Dots are mistakes and turning points. Click to go to a move.</source>
        <translation>Точките се грешки и пресврти. Кликни за да отидеш на потег.</translation>
    </message>
    <message>
        <source>You and the helper made no mistakes.</source>
        <translation>Ти и помошникот не згрешивте ниту еднаш.</translation>
    </message>
    <message>
        <source>All your moves were good.</source>
        <translation>Секој твој потег беше добар.</translation>
    </message>
    <message>
        <source>Piece {best} was better than piece {piece}.</source>
        <translation>Фигурата {best} беше подобра од фигурата {piece}.</translation>
    </message>
    <message>
        <source>Better, but not the best</source>
        <translation>Подобро, но не најдобро</translation>
    </message>
    <message>
        <source>Tricky moment {number} of {count}</source>
        <translation>Тежок избор {number} од {count}</translation>
    </message>
    <message>
        <source>Well played! You made no mistakes.</source>
        <translation>Одлична игра! Немаш ниту една грешка.</translation>
    </message>
    <message>
        <source>The computer made no mistakes.</source>
        <translation>Компјутерот не згреши ниту еднаш.</translation>
    </message>
    <message>
        <source>{name} moved piece {piece}.</source>
        <translation>{name}: потег со фигурата {piece}.</translation>
    </message>
    <message>
        <source>The winning chance fell from {before} to {after}.</source>
        <translation>Шансата за победа опадна од {before} на {after}.</translation>
    </message>
    <message>
        <source>You chose piece {piece}.</source>
        <translation>Ја избра фигурата {piece}.</translation>
    </message>
    <message>
        <source>Your best move!</source>
        <translation>Твојот најдобар потег!</translation>
    </message>
    <message>
        <source>Your best move was with piece {piece}.</source>
        <translation>Најдобриот потег ти беше со фигурата {piece}.</translation>
    </message>
    <message>
        <source>No mistakes!</source>
        <translation>Без грешка!</translation>
    </message>
    <message>
        <source>The die decided</source>
        <translation>Коцката одлучи</translation>
    </message>
    <message>
        <source>You never had two moves to choose from.</source>
        <translation>Ниту еднаш немаше два потега на избор.</translation>
    </message>
    <message>
        <source>A good team</source>
        <translation>Добар тим</translation>
    </message>
    <message>
        <source>There is a better move</source>
        <translation>Има подобар потег</translation>
    </message>
    <message>
        <source>The best move!</source>
        <translation>Најдобриот потег!</translation>
    </message>
    <message>
        <source>As good as the best!</source>
        <translation>Добар колку најдобриот!</translation>
    </message>
    <message>
        <source>The chance for {name} rose from {before} to {after}.</source>
        <translation>Шансата на {name} порасна од {before} на {after}.</translation>
    </message>
    <message>
        <source>The chance for {name} fell from {before} to {after}.</source>
        <translation>Шансата на {name} опадна од {before} на {after}.</translation>
    </message>
    <message>
        <source>{name} rolled {face} and won.</source>
        <translation>{name}: падна {face}, за победа.</translation>
    </message>
    <message>
        <source>{name} rolled {face} and moved the wrong piece.</source>
        <translation>{name}: падна {face}, но тргна погрешна фигура.</translation>
    </message>
    <message>
        <source>{name} rolled {face} and captured a piece from {victim}.</source>
        <translation>{name}: падна {face} и исфрлена е фигура на {victim}.</translation>
    </message>
    <message>
        <source>{name} rolled {face} and missed a capture.</source>
        <translation>{name}: падна {face}, па немаше исфрлање.</translation>
    </message>
    <message>
        <source>{name} rolled {face} and did not get a piece home.</source>
        <translation>{name}: падна {face}, па фигурата не влезе во база.</translation>
    </message>
    <message>
        <source>{name} rolled {face} and had no move.</source>
        <translation>{name}: падна {face}, па немаше потег.</translation>
    </message>
    <message>
        <source>{name} rolled {face} and got a piece home.</source>
        <translation>{name}: падна {face} и фигура влезе во база.</translation>
    </message>
    <message>
        <source>{name} rolled {face} and brought a piece out.</source>
        <translation>{name}: падна {face} и фигура излезе од гаража.</translation>
    </message>
    <message>
        <source>{name} rolled {face} and landed in danger.</source>
        <translation>{name}: падна {face} и фигура застана на опасно поле.</translation>
    </message>
    <message>
        <source>{name} rolled {face}: {move}.</source>
        <translation>{name}: падна {face}, {move}.</translation>
    </message>
    <message>
        <source>{name}: who has understood</source>
        <translation>{name}: кој разбрал</translation>
    </message>
    <message>
        <source>{part} of {whole}</source>
        <translation>{part} од {whole}</translation>
    </message>
    <message>
        <source>Teach again: {topic}</source>
        <translation>Повтори: {topic}</translation>
    </message>
    <message>
        <source>Teach next: {topic}</source>
        <translation>Следен час: {topic}</translation>
    </message>
    <message>
        <source>Teach a topic again if a third or more of the marked pupils have not understood it.</source>
        <translation>Се повторува ако барем третина од проверените не разбрале; инаку следи нов вграден час.</translation>
    </message>
    <message>
        <source>Lesson</source>
        <comment>a teaching period</comment>
        <translation>Час</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>the share of right answers</comment>
        <translation>Точни</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Тема</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Ученик</translation>
    </message>
    <message>
        <source>Pupils marked</source>
        <translation>Проверени ученици</translation>
    </message>
    <message>
        <source>Marked sheet</source>
        <translation>Прегледан лист</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Тим</translation>
    </message>
    <message>
        <source>understood</source>
        <translation>совладано</translation>
    </message>
    <message>
        <source>not yet</source>
        <translation>сѐ уште не</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>отсуство</translation>
    </message>
    <message>
        <source>not marked</source>
        <translation>непроверено</translation>
    </message>
    <message>
        <source>Decision, for a
neutral player</source>
        <translation>Одлука, за
неутрален играч</translation>
    </message>
    <message>
        <source>Deal in
round</source>
        <translation>„Важи“
во рунда</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Чекор</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Точен одговор</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Напредок</translation>
    </message>
    <message>
        <source>Choice {number}</source>
        <translation>Одговор {number}</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>Кренати раце</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Часови</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Среќа</translation>
    </message>
    <message>
        <source>no move</source>
        <translation>нема потег</translation>
    </message>
    <message>
        <source>Take your pieces once round the {count} squares of the track, clockwise, and into the home of your colour.</source>
        <translation>Со своите фигури помини ја патеката од {count} полиња, во насока на стрелките на часовникот, и внеси ги во својата база.</translation>
    </message>
    <message>
        <source>The first with all four pieces at home wins.</source>
        <translation>Победува тој што прв ќе ги внесе сите четири фигури во база.</translation>
    </message>
    <message>
        <source>The first with two pieces at home wins.</source>
        <translation>Победува тој што прв ќе внесе две фигури во база.</translation>
    </message>
    <message>
        <source>The others play on for the remaining places.</source>
        <translation>Другите играат понатаму за преостанатите места.</translation>
    </message>
    <message>
        <source>A six can bring a piece from the garage onto the arrow, and it always gives another roll.</source>
        <translation>Со шестка вадиш фигура од гаражата на стартното поле (со стрелка), а по шестка секогаш фрлаш пак.</translation>
    </message>
    <message>
        <source>While a piece waits in the garage, the one on the arrow must move first.</source>
        <translation>Додека во гаражата чека фигура, прво мора да се помести онаа на стартното поле.</translation>
    </message>
    <message>
        <source>A pair wins when both have two pieces at home.</source>
        <translation>Парот победува кога и двајцата имаат по две фигури во база.</translation>
    </message>
    <message>
        <source>Your partner sits opposite. You may share a square, and never capture each other. An opponent who lands there captures you both.</source>
        <translation>Партнерот седи спроти тебе. Смеете да делите поле и не се исфрлате. Противник што ќе застане таму ве исфрла двајцата.</translation>
    </message>
    <message>
        <source>Partners</source>
        <translation>Партнери</translation>
    </message>
    <message>
        <source>Once you have finished, you keep rolling and move your partner’s pieces.</source>
        <translation>Кога ќе стигнеш до целта, фрлаш и понатаму и играш со фигурите на партнерот.</translation>
    </message>
    <message>
        <source>Playing for your partner</source>
        <translation>Игра за партнерот</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>Предност</translation>
    </message>
    <message>
        <source>With a head start, some of your pieces are already at home.</source>
        <translation>Играчот со предност почнува со фигури што се веќе во база.</translation>
    </message>
    <message>
        <source>When time is up, you finish the round. Most pieces at home wins. In a tie, whoever is further along wins.</source>
        <translation>Кога ќе истече времето, кругот се доигрува. Победува кој има најмногу фигури во база, а при ист број кој стигнал подалеку.</translation>
    </message>
    <message>
        <source>Partners count together.</source>
        <translation>Партнерите се бројат заедно.</translation>
    </message>
    <message>
        <source>Against the clock</source>
        <translation>Игра на време</translation>
    </message>
    <message>
        <source>A pair wins when both have all four pieces at home.</source>
        <translation>Парот победува кога и двајцата ги имаат сите четири фигури во база.</translation>
    </message>
    <message>
        <source>Click the die, then a piece. It moves exactly the roll and may pass other pieces, but may not land on one of yours.</source>
        <translation>Кликни на коцката, па на фигура. Таа оди точно колку што паднало и смее да прескокнува фигури, но не и да застане на твоја фигура.</translation>
    </message>
    <message>
        <source>Land on an opponent’s piece and it goes back to its garage.</source>
        <translation>Застани на противничка фигура и таа се враќа во својата гаража.</translation>
    </message>
    <message>
        <source>If you can move, you must.</source>
        <translation>Ако имаш потег, мора да го одиграш.</translation>
    </message>
    <message>
        <source>Land on a piece of another colour and it goes back to its garage.</source>
        <translation>Ако застанеш на фигура со друга боја, таа се враќа во својата гаража.</translation>
    </message>
    <message>
        <source>A piece on its own arrow is safe.</source>
        <translation>Фигурата на своето стартно поле е безбедна.</translation>
    </message>
    <message>
        <source>No square of the track is safe.</source>
        <translation>Ниедно поле на патеката не е безбедно.</translation>
    </message>
    <message>
        <source>If you can capture, you must.</source>
        <translation>Ако можеш да исфрлиш фигура, мора да ја исфрлиш.</translation>
    </message>
    <message>
        <source>At home a piece is safe. It cannot go past the last square, so a roll may be too large.</source>
        <translation>Во база фигурата е безбедна. Не може да оди подалеку од последното поле, па бројот што паднал може да биде преголем.</translation>
    </message>
    <message>
        <source>Pieces may not pass each other at home.</source>
        <translation>Во база фигурите не смеат да се прескокнуваат.</translation>
    </message>
    <message>
        <source>Pieces may pass each other at home.</source>
        <translation>Во база фигурите смеат да се прескокнуваат.</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>Цел</translation>
    </message>
    <message>
        <source>Take your pieces round the board, clockwise, and up your column into the centre.</source>
        <translation>Со своите фигури обиколи ја таблата, во насока на стрелките на часовникот, и по својата колона внеси ги во средината.</translation>
    </message>
    <message>
        <source>A six can bring a piece from the garage onto the arrow. It gives another roll, unless it is the third in a row.</source>
        <translation>Со шестка вадиш фигура од гаражата на стартното поле (со стрелка). По шестка фрлаш пак, освен ако е трета по ред.</translation>
    </message>
    <message>
        <source>Click the die, then a piece. It moves exactly the roll and may pass other pieces, but not another colour’s blockade.</source>
        <translation>Кликни на коцката, па на фигура. Таа оди точно колку што паднало и смее да прескокнува фигури, но не и туѓа блокада.</translation>
    </message>
    <message>
        <source>Click the die, then a piece. It moves exactly the roll and may pass other pieces.</source>
        <translation>Кликни на коцката, па на фигура. Таа оди точно колку што паднало и смее да прескокнува фигури.</translation>
    </message>
    <message>
        <source>Click the die, then a piece. It moves exactly the roll and may pass other pieces, but on the track it may not land on one of yours.</source>
        <translation>Кликни на коцката, па на фигура. Таа оди точно колку што паднало и смее да прескокнува фигури, но на патеката не смее да застане на твоја фигура.</translation>
    </message>
    <message>
        <source>Coming out</source>
        <translation>Излегување</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>Движење</translation>
    </message>
    <message>
        <source>A piece on a star is safe.</source>
        <translation>Фигурата на ѕвезда е безбедна.</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>Исфрлање</translation>
    </message>
    <message>
        <source>There is no blockade on a star.</source>
        <translation>На ѕвезда нема блокада.</translation>
    </message>
    <message>
        <source>A player who has finished forms no blockade.</source>
        <translation>Играч што завршил не прави блокада.</translation>
    </message>
    <message>
        <source>Blockades</source>
        <translation>Блокади</translation>
    </message>
    <message>
        <source>Stacks</source>
        <translation>Заедно на поле</translation>
    </message>
    <message>
        <source>Must come out on a six</source>
        <translation>Со шестка мора да се излезе</translation>
    </message>
    <message>
        <source>A six must bring a piece out if it can.</source>
        <translation>Со шестка мора да извадиш фигура, ако можеш.</translation>
    </message>
    <message>
        <source>must come out on a six</source>
        <translation>со шестка мора да се излезе</translation>
    </message>
    <message>
        <source>Must capture</source>
        <translation>Мора да се исфрла</translation>
    </message>
    <message>
        <source>you must capture</source>
        <translation>мора да се исфрла</translation>
    </message>
    <message>
        <source>Different colours stand there side by side.</source>
        <translation>Таму различни бои стојат една до друга.</translation>
    </message>
    <message>
        <source>Safe stars</source>
        <translation>Безбедни ѕвезди</translation>
    </message>
    <message>
        <source>In your column your pieces are safe, and may share a square. A piece is home only in the centre, which takes an exact roll.</source>
        <translation>Во својата колона фигурите се безбедни и смеат да делат поле. Фигурата е во база дури во средината, а таму се стигнува само со точен број.</translation>
    </message>
    <message>
        <source>A home square holds only one piece.</source>
        <translation>Во база на едно поле стои само една фигура.</translation>
    </message>
    <message>
        <source>Bonus roll</source>
        <translation>Наградно фрлање</translation>
    </message>
    <message>
        <source>Three sixes</source>
        <translation>Три шестки</translation>
    </message>
    <message>
        <source>Briefcases, before the game</source>
        <translation>Кутиите, пред играта</translation>
    </message>
    <message>
        <source>Briefcases, at an offer</source>
        <translation>Кутиите, при понуда</translation>
    </message>
    <message>
        <source>In a briefcase game, one of the closed briefcases is ours.</source>
        <translation>Во играта со кутии, една од затворените кутии е наша.</translation>
    </message>
    <message>
        <source>Briefcases, at the end</source>
        <translation>Кутиите, на крајот</translation>
    </message>
    <message>
        <source>A Ludo position</source>
        <translation>Позиција од „Не лути се“</translation>
    </message>
    <message>
        <source>On a Ludo board, it is the dark pieces’ turn. Pieces start on the arrow by their garage, and the squares with their symbol are their home.</source>
        <translation>На таблата за „Не лути се“ фрла играчот со темните фигури. Фигурите тргнуваат од стрелката до својата гаража, а квадратните полиња со нивниот знак им се база.</translation>
    </message>
    <message>
        <source>{face} captures</source>
        <translation>со {face} се исфрла фигура</translation>
    </message>
    <message>
        <source>{face} brings a piece out</source>
        <translation>со {face} излегува фигура</translation>
    </message>
    <message>
        <source>{face} gets a piece home</source>
        <translation>со {face} фигура влегува во база</translation>
    </message>
    <message>
        <source>{face} moves a piece</source>
        <translation>со {face} се поместува фигура</translation>
    </message>
    <message>
        <source>A trial of the lab</source>
        <translation>Обид од лабораторијата</translation>
    </message>
    <message>
        <source>It comes from the trials that the class runs.</source>
        <translation>Зависи од обидите што ќе ги направат учениците.</translation>
    </message>
    <message>
        <source>The mystery die is loaded differently for each class.</source>
        <translation>Таинствената коцка се мести одново за секоја паралелка.</translation>
    </message>
    <message>
        <source>In a game, + marks what the player wins, and − what the player loses.</source>
        <translation>Во игра, со + е означено колку играчот добива, а со − колку губи.</translation>
    </message>
    <message>
        <source>Answer for the trials that the class has run.</source>
        <translation>Одговори за обидите од часот.</translation>
    </message>
    <message>
        <source>Offer {number}</source>
        <translation>Понуда {number}</translation>
    </message>
    <message>
        <source>{terms} What is the expected value of one game?</source>
        <translation>{terms} Колкава е очекуваната вредност на една игра?</translation>
    </message>
    <message>
        <source>We know that {condition}.</source>
        <translation>Знаеме дека {condition}.</translation>
    </message>
    <message>
        <source>Nothing: we just discuss it</source>
        <translation>Ништо: разговараме</translation>
    </message>
    <message>
        <source>What do you notice?</source>
        <translation>Што забележуваш?</translation>
    </message>
    <message>
        <source>Each class gets its own numbers. These are an example.</source>
        <translation>Секоја паралелка добива свои броеви. Овие се пример.</translation>
    </message>
    <message>
        <source>Chance of the largest</source>
        <translation>Шанса за најголемиот износ</translation>
    </message>
    <message>
        <source>What is the chance that our briefcase holds the largest amount that is left?</source>
        <translation>Колкава е веројатноста во нашата кутија да биде најголемиот преостанат износ?</translation>
    </message>
    <message>
        <source>Chance it is not the largest</source>
        <translation>Шанса да не е најголемиот</translation>
    </message>
    <message>
        <source>What is the chance that our briefcase does not hold the largest amount that is left?</source>
        <translation>Колкава е веројатноста во нашата кутија да не биде најголемиот преостанат износ?</translation>
    </message>
    <message>
        <source>An impossible event</source>
        <translation>Невозможен настан</translation>
    </message>
    <message>
        <source>What is the chance that we hold more than the largest amount that is left?</source>
        <translation>Колкава е веројатноста да имаме повеќе од најголемиот преостанат износ?</translation>
    </message>
    <message>
        <source>Chance of the top prize</source>
        <translation>Шанса за главната награда</translation>
    </message>
    <message>
        <source>What is the chance that we hold the board’s top prize?</source>
        <translation>Колкава е веројатноста да ја имаме главната награда?</translation>
    </message>
    <message>
        <source>The game began with {count} briefcases. What is the chance now that we hold {amount}?</source>
        <translation>Играта почна со {count} кутии. Колкава е сега веројатноста во нашата да има {amount}?</translation>
    </message>
    <message>
        <source>Chance of a big amount</source>
        <translation>Шанса за голем износ</translation>
    </message>
    <message>
        <source>What is the chance that we hold one of the big amounts?</source>
        <translation>Колкава е веројатноста да имаме еден од големите износи?</translation>
    </message>
    <message>
        <source>Small amounts: {count} of {all}</source>
        <translation>Мали износи: {count} од {all}</translation>
    </message>
    <message>
        <source>Two small amounts in a row</source>
        <translation>Два мали износа по ред</translation>
    </message>
    <message>
        <source>What is the chance that the next two briefcases both hold small amounts?</source>
        <translation>Колкава е веројатноста во следните две кутии да има мали износи?</translation>
    </message>
    <message>
        <source>small</source>
        <comment>an amount</comment>
        <translation>мал</translation>
    </message>
    <message>
        <source>big</source>
        <comment>an amount</comment>
        <translation>голем</translation>
    </message>
    <message>
        <source>A small amount after a small one</source>
        <translation>Мал износ по мал износ</translation>
    </message>
    <message>
        <source>Suppose the next briefcase holds a small amount. What is the chance that the one after it does too?</source>
        <translation>Да речеме дека во следната кутија има мал износ. Колкава е веројатноста и во кутијата по неа да има мал?</translation>
    </message>
    <message>
        <source>One small amount is gone</source>
        <translation>Еден мал износ е отворен</translation>
    </message>
    <message>
        <source>What is the mean of the amounts in the closed briefcases?</source>
        <translation>Колкава е аритметичката средина на износите во затворените кутии?</translation>
    </message>
    <message>
        <source>Mean without the largest</source>
        <translation>Средина без најголемиот износ</translation>
    </message>
    <message>
        <source>Suppose the largest amount is opened next. What is the mean of the rest?</source>
        <translation>Да речеме дека следен е отворен најголемиот износ. Колкава е средината на преостанатите?</translation>
    </message>
    <message>
        <source>What is the median of the amounts in the closed briefcases?</source>
        <translation>Колкава е медијаната на износите во затворените кутии?</translation>
    </message>
    <message>
        <source>In order, with the middle in brackets: {amounts}</source>
        <translation>По големина, со средишното во загради: {amounts}</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Ранг</translation>
    </message>
    <message>
        <source>What is the range of the amounts in the closed briefcases?</source>
        <translation>Колкав е рангот на износите во затворените кутии?</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Мода</translation>
    </message>
    <message>
        <source>What is the mode of the amounts in the closed briefcases?</source>
        <translation>Која е модата на износите во затворените кутии?</translation>
    </message>
    <message>
        <source>What is the expected value of our briefcase?</source>
        <translation>Колкава е очекуваната вредност на нашата кутија?</translation>
    </message>
    <message>
        <source>Chance of more than the offer</source>
        <translation>Повеќе од понудата</translation>
    </message>
    <message>
        <source>What is the chance that our briefcase holds more than the offer?</source>
        <translation>Колкава е веројатноста во нашата кутија да има повеќе од понудата?</translation>
    </message>
    <message>
        <source>Chance of at most the offer</source>
        <translation>Не повеќе од понудата</translation>
    </message>
    <message>
        <source>What is the chance that our briefcase holds no more than the offer?</source>
        <translation>Колкава е веројатноста во нашата кутија да нема повеќе од понудата?</translation>
    </message>
    <message>
        <source>The offer as a percentage</source>
        <translation>Понудата во проценти</translation>
    </message>
    <message>
        <source>What percentage of the expected value does the banker offer?</source>
        <translation>Колку проценти од очекуваната вредност нуди банкарот?</translation>
    </message>
    <message>
        <source>Is the offer fair?</source>
        <translation>Дали понудата е фер?</translation>
    </message>
    <message>
        <source>Is the offer below, equal to or above the expected value?</source>
        <translation>Дали понудата е под очекуваната вредност, еднаква на неа или над неа?</translation>
    </message>
    <message>
        <source>If you refuse, you can still take a later offer.</source>
        <translation>Кој ќе одбие, може да прифати и подоцнежна понуда.</translation>
    </message>
    <message>
        <source>A player only cares about the average over many games. Deal or no deal?</source>
        <translation>На еден играч му е важен само просекот од многу игри. Важи или не важи?</translation>
    </message>
    <message>
        <source>The mean value of the closed amounts</source>
        <translation>Просечната вредност на затворените износи</translation>
    </message>
    <message>
        <source>A player who refuses gets what is in our briefcase.</source>
        <translation>Кој ќе одбие, го добива тоа што е во нашата кутија.</translation>
    </message>
    <message>
        <source>With the later offers, as Igroteka works them out, playing on is worth</source>
        <translation>Со идните понуди, според Игротека, продолжувањето вреди</translation>
    </message>
    <message>
        <source>Advice for a neutral player</source>
        <translation>Совет за неутрален играч</translation>
    </message>
    <message>
        <source>Advice for a cautious player</source>
        <translation>Совет за претпазлив играч</translation>
    </message>
    <message>
        <source>A cautious player values an amount x at √x. Deal or no deal?</source>
        <translation>Претпазлив играч го вреднува износот x со √x. Важи или не важи?</translation>
    </message>
    <message>
        <source>Advice for a bold player</source>
        <translation>Совет за смел играч</translation>
    </message>
    <message>
        <source>A bold player values an amount x at x². Deal or no deal?</source>
        <translation>Смел играч го вреднува износот x со x². Важи или не важи?</translation>
    </message>
    <message>
        <source>round {number}</source>
        <translation>рунда {number}</translation>
    </message>
    <message>
        <source>The highest offer</source>
        <translation>Највисоката понуда</translation>
    </message>
    <message>
        <source>In which round was the offer highest?</source>
        <translation>Во која рунда понудата беше највисока?</translation>
    </message>
    <message>
        <source>{share} of {mean}</source>
        <translation>{share} од {mean}</translation>
    </message>
    <message>
        <source>Round by round, the offers were {offers}.</source>
        <translation>Понудите по рунди беа: {offers}.</translation>
    </message>
    <message>
        <source>From the highest down: {offers}</source>
        <translation>Од највисоката надолу: {offers}</translation>
    </message>
    <message>
        <source>The fairest offer</source>
        <translation>Најправедната понуда</translation>
    </message>
    <message>
        <source>Rounded to whole percents, in which rounds was the offer closest to 100% of the mean?</source>
        <translation>Заокружено на цели проценти, во кои рунди понудата беше најблиску до 100&#xa0;% од средината?</translation>
    </message>
    <message>
        <source>In which round was the offer closest to 100% of the mean?</source>
        <translation>Во која рунда понудата беше најблиску до 100&#xa0;% од аритметичката средина?</translation>
    </message>
    <message>
        <source>The luck of playing to the end</source>
        <translation>Среќата на оној што не прифатил</translation>
    </message>
    <message>
        <source>Luck is how far the expected value has moved when you stop. What was the luck of a player who refused every offer?</source>
        <translation>Среќа е колку се поместила очекуваната вредност додека траела играта. Колку среќа имал играч што никогаш не прифатил?</translation>
    </message>
    <message>
        <source>The amounts at the start</source>
        <translation>Износите на почетокот</translation>
    </message>
    <message>
        <source>At the start the briefcases held {amounts}.</source>
        <translation>На почетокот во кутиите имаше: {amounts}.</translation>
    </message>
    <message>
        <source>In the end, our briefcase held {amount}.</source>
        <translation>На крајот во нашата кутија имаше {amount}.</translation>
    </message>
    <message>
        <source>A piece at home can still move further in.</source>
        <translation>И во базата смее да се оди понатаму.</translation>
    </message>
    <message>
        <source>Bringing a piece out</source>
        <translation>Вадење фигура</translation>
    </message>
    <message>
        <source>{player} is to roll. What is the chance that a new piece can come out?</source>
        <translation>{player} фрла. Колкава е веројатноста да може да извади нова фигура?</translation>
    </message>
    <message>
        <source>A capture</source>
        <translation>Исфрлање</translation>
    </message>
    <message>
        <source>{player} is to roll. What is the chance that a capture is possible?</source>
        <translation>{player} фрла. Колкава е веројатноста да може да исфрли фигура?</translation>
    </message>
    <message>
        <source>No capture</source>
        <translation>Без исфрлање</translation>
    </message>
    <message>
        <source>{player} is to roll. What is the chance that no capture is possible?</source>
        <translation>{player} фрла. Колкава е веројатноста да не може да исфрли фигура?</translation>
    </message>
    <message>
        <source>Capturing or coming out</source>
        <translation>Исфрлање или вадење</translation>
    </message>
    <message>
        <source>{player} is to roll. What is the chance of being able to capture or to bring a new piece out?</source>
        <translation>{player} фрла. Колкава е веројатноста да може да исфрли туѓа фигура или да извади своја?</translation>
    </message>
    <message>
        <source>Getting home</source>
        <translation>Во база</translation>
    </message>
    <message>
        <source>{player} is to roll. What is the chance that a piece can get home?</source>
        <translation>{player} фрла. Колкава е веројатноста да може да стигне со фигура во база?</translation>
    </message>
    <message>
        <source>No move at all</source>
        <translation>Без можен потег</translation>
    </message>
    <message>
        <source>{player} is to roll. What is the chance that no move is possible?</source>
        <translation>{player} фрла. Колкава е веројатноста воопшто да не може да игра?</translation>
    </message>
    <message>
        <source>Chance of the event</source>
        <translation>Веројатност на настанот</translation>
    </message>
    <message>
        <source>What is the chance of the event “{event}”?</source>
        <translation>Колкава е веројатноста на настанот „{event}“?</translation>
    </message>
    <message>
        <source>In very many trials, where does the relative frequency of “{event}” settle?</source>
        <translation>По многу обиди, околу која вредност се задржува релативната фреквенција на настанот „{event}“?</translation>
    </message>
    <message>
        <source>What is the chance that the event “{event}” does not happen?</source>
        <translation>Колкава е веројатноста да не се случи настанот „{event}“?</translation>
    </message>
    <message>
        <source>Number of outcomes</source>
        <translation>Број на исходи</translation>
    </message>
    <message>
        <source>How many different outcomes does this trial have?</source>
        <translation>Колку различни исходи има овој обид?</translation>
    </message>
    <message>
        <source>The most likely result</source>
        <translation>Најверојатниот резултат</translation>
    </message>
    <message>
        <source>{measure}: which result is the most likely?</source>
        <translation>{measure}: кој резултат е најверојатен?</translation>
    </message>
    <message>
        <source>From the most likely down: {values}</source>
        <translation>Од најверојатниот надолу: {values}</translation>
    </message>
    <message>
        <source>The best guess is the result that has come up most often.</source>
        <translation>Најдобра претпоставка е резултатот што се појавил најчесто.</translation>
    </message>
    <message>
        <source>What is the relative frequency of the event “{event}” so far?</source>
        <translation>Колкава е досега релативната фреквенција на настанот „{event}“?</translation>
    </message>
    <message>
        <source>What is the relative frequency of the event “{event}” in these trials?</source>
        <translation>Колкава е релативната фреквенција на настанот „{event}“ во овие обиди?</translation>
    </message>
    <message>
        <source>Relative frequency = times the event happened ÷ number of trials</source>
        <translation>Релативна фреквенција = број на појавувања на настанот : број на обиди</translation>
    </message>
    <message>
        <source>Expected number of times</source>
        <translation>Очекуван број појавувања</translation>
    </message>
    <message>
        <source>In {trials}, how often would you expect the event “{event}”?</source>
        <translation>Колку пати го очекуваш настанот „{event}“ во {trials}?</translation>
    </message>
    <message>
        <source>{measure}: what is the expected value?</source>
        <translation>{measure}: колкава е очекуваната вредност?</translation>
    </message>
    <message>
        <source>Is the game fair?</source>
        <translation>Дали играта е фер?</translation>
    </message>
    <message>
        <source>{terms} Is this game fair?</source>
        <translation>{terms} Дали играта е фер?</translation>
    </message>
    <message>
        <source>Chance of the opposite event</source>
        <translation>Спротивен настан</translation>
    </message>
    <message>
        <source>Are the events independent?</source>
        <translation>Дали настаните се независни?</translation>
    </message>
    <message>
        <source>Are “{first}” and “{second}” independent?</source>
        <translation>Дали „{first}“ и „{second}“ се независни настани?</translation>
    </message>
    <message>
        <source>First success on the second try</source>
        <translation>Прв успех во вториот обид</translation>
    </message>
    <message>
        <source>What is the chance that the event “{event}” first happens on the second try?</source>
        <translation>Колкава е веројатноста настанот „{event}“ првпат да се случи во вториот обид?</translation>
    </message>
    <message>
        <source>How many tries does the wait for the event “{event}” take on average?</source>
        <translation>Колку обиди во просек се чека настанот „{event}“?</translation>
    </message>
    <message>
        <source>{count} squares</source>
        <translation>{count} полиња</translation>
    </message>
    <message>
        <source>all four pieces must get home</source>
        <translation>сите четири фигури мора да стигнат во база</translation>
    </message>
    <message>
        <source>Our own rules</source>
        <translation>Наши правила</translation>
    </message>
    <message>
        <source>pieces may stack</source>
        <translation>повеќе фигури на поле</translation>
    </message>
    <message>
        <source>blockades</source>
        <translation>блокади</translation>
    </message>
    <message>
        <source>safe stars</source>
        <translation>безбедни ѕвезди</translation>
    </message>
    <message>
        <source>no third six</source>
        <translation>без трета шестка</translation>
    </message>
    <message>
        <source>bonus rolls</source>
        <translation>наградни фрлања</translation>
    </message>
    <message>
        <source>two at home win</source>
        <translation>победа со две фигури во база</translation>
    </message>
    <message>
        <source>Two at home win</source>
        <translation>Победа со две фигури</translation>
    </message>
    <message>
        <source>No third six</source>
        <translation>Без трета шестка</translation>
    </message>
    <message>
        <source>Roll a third six in a row, and you lose your turn.</source>
        <translation>Третата шестка по ред не се игра, и на ред е следниот играч.</translation>
    </message>
    <message>
        <source>You never get two extra rolls at once, even with a six.</source>
        <translation>За едно фрлање никогаш не се добиваат две нови, ни за шестка.</translation>
    </message>
    <message>
        <source>One piece starts out</source>
        <translation>Една фигура е веќе на старт</translation>
    </message>
    <message>
        <source>Everybody starts with one piece already out.</source>
        <translation>Секој почнува со една фигура веќе на патеката.</translation>
    </message>
    <message>
        <source>one piece starts out</source>
        <translation>една фигура почнува на патеката</translation>
    </message>
    <message>
        <source>Three tries for a six</source>
        <translation>Три обиди за шестка</translation>
    </message>
    <message>
        <source>If you have no piece to move, you get three tries for a six.</source>
        <translation>Ако немаш фигура што може да се помести, имаш три обиди за шестка.</translation>
    </message>
    <message>
        <source>three tries for a six</source>
        <translation>три обиди за шестка</translation>
    </message>
    <message>
        <source>Clear the start first</source>
        <translation>Стартот прво се ослободува</translation>
    </message>
    <message>
        <source>the start must be cleared</source>
        <translation>стартот мора да се ослободи</translation>
    </message>
    <message>
        <source>No passing</source>
        <translation>Без скокање</translation>
    </message>
    <message>
        <source>no passing at home</source>
        <translation>без прескокнување во база</translation>
    </message>
    <message>
        <source>not on this track</source>
        <translation>не важи на 52</translation>
    </message>
    <message>
        <source>Safe start</source>
        <translation>Безбеден старт</translation>
    </message>
    <message>
        <source>your own start is safe</source>
        <translation>сопствениот старт е безбеден</translation>
    </message>
    <message>
        <source>not with stars</source>
        <translation>важат ѕвездите</translation>
    </message>
    <message>
        <source>Play for all places</source>
        <translation>Игра за сите места</translation>
    </message>
    <message>
        <source>play for all places</source>
        <translation>се игра за сите места</translation>
    </message>
    <message>
        <source>not in pairs</source>
        <translation>не во парови</translation>
    </message>
    <message>
        <source>The stars are the six starts, and the fourth square after each.</source>
        <translation>Ѕвезди се шесте стартни полиња и четвртото поле по секое од нив.</translation>
    </message>
    <message>
        <source>The stars are the four starts, and the eighth square after each.</source>
        <translation>Ѕвезди се четирите стартни полиња и осмото поле по секое од нив.</translation>
    </message>
    <message>
        <source>On another colour’s arrow it stops that colour from coming out.</source>
        <translation>Блокада на туѓо стартно поле не ѝ дава на таа боја да излезе.</translation>
    </message>
    <message>
        <source>Your partner may land on it and pass it. Two colours never form one.</source>
        <translation>Партнерот смее да застане на неа и да ја помине. Две различни бои не прават блокада.</translation>
    </message>
    <message>
        <source>{rules} and {count} more.</source>
        <translation>{rules}. Други измени: {count}.</translation>
    </message>
    <message>
        <source>A short track, with four home squares for each colour.</source>
        <translation>Кратка патека, со база од четири полиња за секоја боја.</translation>
    </message>
    <message>
        <source>The usual track, with four home squares for each colour.</source>
        <translation>Вообичаената патека, со база од четири полиња за секоја боја.</translation>
    </message>
    <message>
        <source>The international board: each colour’s column leads to the finish in the centre.</source>
        <translation>Меѓународната табла: колоната на секоја боја води до целта во средината.</translation>
    </message>
    <message>
        <source>Your pieces may share a square. Whoever lands there captures them all.</source>
        <translation>Твоите фигури смеат да делат поле. Кој ќе застане таму, ги исфрла сите.</translation>
    </message>
    <message>
        <source>Two or more of your pieces on one square are a blockade: no other colour may land on it or pass it.</source>
        <translation>Две или повеќе твои фигури на исто поле се блокада: друга боја не смее ни да застане на неа ни да ја прескокне.</translation>
    </message>
    <message>
        <source>Capturing, or bringing a piece home, earns another roll.</source>
        <translation>Кој ќе исфрли фигура или ќе внесе фигура во база, фрла уште еднаш.</translation>
    </message>
    <message>
        <source>with blockades</source>
        <translation>со блокадите</translation>
    </message>
    <message>
        <source>Ludo</source>
        <translation>Не лути се, човече</translation>
    </message>
    <message>
        <source>Red</source>
        <comment>player</comment>
        <translation>Црвениот</translation>
    </message>
    <message>
        <source>Yellow</source>
        <comment>player</comment>
        <translation>Жолтиот</translation>
    </message>
    <message>
        <source>Green</source>
        <comment>player</comment>
        <translation>Зелениот</translation>
    </message>
    <message>
        <source>Blue</source>
        <comment>player</comment>
        <translation>Синиот</translation>
    </message>
    <message>
        <source>Red</source>
        <comment>colour</comment>
        <translation>Црвена</translation>
    </message>
    <message>
        <source>Yellow</source>
        <comment>colour</comment>
        <translation>Жолта</translation>
    </message>
    <message>
        <source>Green</source>
        <comment>colour</comment>
        <translation>Зелена</translation>
    </message>
    <message>
        <source>Blue</source>
        <comment>colour</comment>
        <translation>Сина</translation>
    </message>
    <message>
        <source>Purple</source>
        <comment>colour</comment>
        <translation>Виолетова</translation>
    </message>
    <message>
        <source>Black</source>
        <comment>colour</comment>
        <translation>Црна</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Почетник</translation>
    </message>
    <message>
        <source>Tactician</source>
        <translation>Тактичар</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Експерт</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Луѓе</translation>
    </message>
    <message>
        <source>Standard</source>
        <comment>rules</comment>
        <translation>Стандардни</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Класични</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Домашни</translation>
    </message>
    <message>
        <source>Quick game</source>
        <translation>Брза игра</translation>
    </message>
    <message>
        <source>International</source>
        <comment>rules</comment>
        <translation>Светски</translation>
    </message>
    <message>
        <source>British</source>
        <comment>rules</comment>
        <translation>Британски</translation>
    </message>
    <message>
        <source>{name} finished!</source>
        <translation>{name}: на целта!</translation>
    </message>
    <message>
        <source>Now playing for {partner}</source>
        <translation>Отсега со фигурите на {partner}</translation>
    </message>
    <message>
        <source>A third six in a row: you lose your turn</source>
        <translation>Трета шестка по ред: нема потег, игра следниот</translation>
    </message>
    <message>
        <source>No move with a {face}: you need a six to come out</source>
        <translation>Нема потег со {face}: за излез треба шестка</translation>
    </message>
    <message>
        <source>piece {piece} comes out</source>
        <translation>фигурата {piece} излегува</translation>
    </message>
    <message>
        <source>come out</source>
        <translation>излез</translation>
    </message>
    <message>
        <source>The die</source>
        <translation>Коцката</translation>
    </message>
    <message>
        <source>{name}: {move}</source>
        <translation>{name}: {move}</translation>
    </message>
    <message>
        <source>The pieces of {name}</source>
        <translation>Фигурите на {name}</translation>
    </message>
    <message>
        <source>Squares count from 1 to {last}, from the start square of {name}</source>
        <translation>Полињата се бројат од 1 до {last}, од стартот на {name}</translation>
    </message>
    <message>
        <source>{count} in the garage</source>
        <translation>{count} во гаража</translation>
    </message>
    <message>
        <source>Place {place}: {name}</source>
        <translation>{place}. место: {name}</translation>
    </message>
    <message>
        <source>The die shows {face}</source>
        <translation>Коцката покажува {face}</translation>
    </message>
    <message>
        <source>Partners: {pairs}</source>
        <translation>Партнери: {pairs}</translation>
    </message>
    <message>
        <source>Safe from capture: {names}</source>
        <translation>Не може да се исфрлат: {names}</translation>
    </message>
    <message>
        <source>The die has not been rolled yet</source>
        <translation>Коцката уште не е фрлена</translation>
    </message>
    <message>
        <source>{piece} (safe)</source>
        <translation>{piece} (безбедно поле)</translation>
    </message>
    <message>
        <source>{piece} (in a blockade)</source>
        <translation>{piece} (во блокада)</translation>
    </message>
    <message>
        <source>{piece} (stopped by a blockade)</source>
        <translation>{piece} (запрена од блокада)</translation>
    </message>
    <message>
        <source>piece {piece} on square {place}</source>
        <translation>фигура {piece} на поле {place}</translation>
    </message>
    <message>
        <source>piece {piece} at home, in place {place}</source>
        <translation>фигура {piece} во база, на место {place}</translation>
    </message>
    <message numerus="yes">
        <source>piece {piece} in its column, {count} square(s) from the finish</source>
        <translation>
            <numerusform>фигура {piece} во својата колона, на {count} поле од целта</numerusform>
            <numerusform>фигура {piece} во својата колона, на {count} полиња од целта</numerusform>
            <numerusform>фигура {piece} во својата колона, на {count} полиња од целта</numerusform>
        </translation>
    </message>
    <message>
        <source>piece {piece} at the finish</source>
        <translation>фигура {piece} на целта</translation>
    </message>
    <message>
        <source>piece {piece} in the garage</source>
        <translation>фигура {piece} во гаража</translation>
    </message>
    <message>
        <source>A race home, for two to six players.</source>
        <translation>Трка до базата, за 2 до 6 играчи.</translation>
    </message>
    <message>
        <source>Purple</source>
        <comment>player</comment>
        <translation>Виолетовиот</translation>
    </message>
    <message>
        <source>Black</source>
        <comment>player</comment>
        <translation>Црниот</translation>
    </message>
    <message>
        <source>Flopsy</source>
        <translation>Скокалка</translation>
    </message>
    <message>
        <source>Clover</source>
        <translation>Детелинка</translation>
    </message>
    <message>
        <source>Bramble</source>
        <translation>Капинко</translation>
    </message>
    <message>
        <source>Fudge</source>
        <translation>Шепко</translation>
    </message>
    <message>
        <source>Amber</source>
        <translation>Рујка</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>Брзко</translation>
    </message>
    <message>
        <source>Luna</source>
        <translation>Месечинка</translation>
    </message>
    <message>
        <source>Twig</source>
        <translation>Гранко</translation>
    </message>
    <message>
        <source>{name} rolled {face}</source>
        <translation>{name}: падна {face}</translation>
    </message>
    <message>
        <source>{name}, for {partner}</source>
        <translation>{name}, за {partner}</translation>
    </message>
    <message numerus="yes">
        <source>{name} captured {count} piece(s) from {victim}</source>
        <translation>
            <numerusform>{name}: исфрлена е {count} фигура на {victim}</numerusform>
            <numerusform>{name}: исфрлени се {count} фигури на {victim}</numerusform>
            <numerusform>{name}: исфрлени се {count} фигури на {victim}</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} captured piece {piece} from {victim}</source>
        <translation>{name}: исфрлена е фигурата {piece} на {victim}</translation>
    </message>
    <message>
        <source>Nobody has earned a turn</source>
        <translation>Никој не освои потег</translation>
    </message>
    <message>
        <source>Turns earned: {names}</source>
        <translation>Ќе играат: {names}</translation>
    </message>
    <message>
        <source>The last round!</source>
        <translation>Последен круг!</translation>
    </message>
    <message>
        <source>You finish the round, and then the leader wins.</source>
        <translation>Кругот се игра до крај, а потоа победува кој води.</translation>
    </message>
    <message>
        <source>Finish now</source>
        <translation>Заврши сега</translation>
    </message>
    <message>
        <source>Finish the game now?</source>
        <translation>Да ја завршиме играта сега?</translation>
    </message>
    <message>
        <source>{first} and {second}</source>
        <translation>{first} и {second}</translation>
    </message>
    <message>
        <source>Then whoever has most pieces at home wins</source>
        <translation>Потоа победува кој има најмногу фигури во база</translation>
    </message>
    <message>
        <source>Most pieces at home: {count}</source>
        <translation>Најмногу фигури во база: {count}</translation>
    </message>
    <message>
        <source>Nobody is home, so the furthest along wins</source>
        <translation>Никој не е во база, па победува кој стигнал најдалеку</translation>
    </message>
    <message>
        <source>{name} (twice)</source>
        <translation>{name} (двапати)</translation>
    </message>
    <message>
        <source>Don’t get angry!</source>
        <translation>Не лути се!</translation>
    </message>
    <message>
        <source>Captured: {count}</source>
        <translation>Исфрлени: {count}</translation>
    </message>
    <message>
        <source>Captured!</source>
        <translation>Изгуби фигура!</translation>
    </message>
    <message>
        <source>Most captures: {count}</source>
        <translation>Најмногу исфрлања: {count}</translation>
    </message>
    <message>
        <source>Most sixes: {count}</source>
        <translation>Најмногу шестки: {count}</translation>
    </message>
    <message numerus="yes">
        <source>Longest wait: {count} turn(s)</source>
        <translation>
            <numerusform>Најдолго без шестка: {count} круг</numerusform>
            <numerusform>Најдолго без шестка: {count} круга</numerusform>
            <numerusform>Најдолго без шестка: {count} круга</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} to play</source>
        <translation>На ред: {name}</translation>
    </message>
    <message>
        <source>Level on pieces at home, but further along</source>
        <translation>Ист број во база, но подолг изминат пат</translation>
    </message>
    <message>
        <source>Level on pieces at home, and just as far along</source>
        <translation>Ист број во база и ист изминат пат</translation>
    </message>
    <message>
        <source>{name} lost the turn to a third six</source>
        <translation>{name}: трета шестка, редот се губи</translation>
    </message>
    <message>
        <source>A blockade stopped {name}</source>
        <translation>{name}: без потег поради блокада</translation>
    </message>
    <message>
        <source>{name} had no move</source>
        <translation>{name}: без потег</translation>
    </message>
    <message>
        <source>{count} turns, no six</source>
        <translation>{count} круга без 6</translation>
    </message>
    <message>
        <source>{name} to play for {partner}</source>
        <translation>На ред: {name}, за {partner}</translation>
    </message>
    <message>
        <source>Last round: {turn}</source>
        <translation>Последен круг! {turn}</translation>
    </message>
    <message>
        <source>Turns: {count}</source>
        <translation>Потези: {count}</translation>
    </message>
    <message>
        <source>Click the die to roll</source>
        <translation>Кликни на коцката за да фрлиш</translation>
    </message>
    <message>
        <source>A capture earns another roll</source>
        <translation>Исфрлањето носи уште едно фрлање</translation>
    </message>
    <message>
        <source>A piece home earns another roll</source>
        <translation>Фигура во база носи уште едно фрлање</translation>
    </message>
    <message>
        <source>A second six: a third would lose the turn</source>
        <translation>Втора шестка: со трета се губи редот</translation>
    </message>
    <message>
        <source>A blockade is in the way: click a piece that can move</source>
        <translation>На патот има блокада: кликни на фигура што може да оди</translation>
    </message>
    <message>
        <source>A second six: click a piece. A third loses the turn</source>
        <translation>Втора шестка: кликни на фигура. Со трета се губи редот</translation>
    </message>
    <message>
        <source>Click one of your partner’s pieces</source>
        <translation>Кликни на фигура од партнерот</translation>
    </message>
    <message>
        <source>No move with a {face}: a blockade is in the way</source>
        <translation>Нема потег со {face}: на патот има блокада</translation>
    </message>
    <message numerus="yes">
        <source>{move} and captures {count} piece(s) from {victim}</source>
        <translation>
            <numerusform>{move} и исфрла {count} фигура на {victim}</numerusform>
            <numerusform>{move} и исфрла {count} фигури на {victim}</numerusform>
            <numerusform>{move} и исфрла {count} фигури на {victim}</numerusform>
        </translation>
    </message>
    <message>
        <source>{move} and captures a piece from {victim}</source>
        <translation>{move} и исфрла фигура на {victim}</translation>
    </message>
    <message>
        <source>piece {piece} gets home</source>
        <translation>фигурата {piece} стигнува во база</translation>
    </message>
    <message numerus="yes">
        <source>piece {piece} moves {count} square(s)</source>
        <translation>
            <numerusform>фигурата {piece} оди {count} поле</numerusform>
            <numerusform>фигурата {piece} оди {count} полиња</numerusform>
            <numerusform>фигурата {piece} оди {count} полиња</numerusform>
        </translation>
    </message>
    <message>
        <source>third six</source>
        <comment>odds</comment>
        <translation>трета шестка</translation>
    </message>
    <message>
        <source>blocked</source>
        <comment>odds</comment>
        <translation>блокирана</translation>
    </message>
    <message>
        <source>It brings the last piece home.</source>
        <translation>Така последната фигура стигнува во база.</translation>
    </message>
    <message>
        <source>It is the only move.</source>
        <translation>Тоа е единствениот потег.</translation>
    </message>
    <message>
        <source>It captures a piece from {other}.</source>
        <translation>Така една фигура на {other} се враќа во гаража.</translation>
    </message>
    <message>
        <source>It captures a piece from {other} that has come further.</source>
        <translation>Така се исфрла фигура на {other} што стигнала подалеку.</translation>
    </message>
    <message>
        <source>At home the piece is safe for good.</source>
        <translation>Во база фигурата е засекогаш безбедна.</translation>
    </message>
    <message>
        <source>It gets home, and that earns another roll.</source>
        <translation>Фигурата стигнува во база, а тоа носи уште едно фрлање.</translation>
    </message>
    <message>
        <source>In its own column the piece is safe for good.</source>
        <translation>Во својата колона фигурата е засекогаш безбедна.</translation>
    </message>
    <message>
        <source>It brings another piece into play.</source>
        <translation>Така уште една фигура влегува во игра.</translation>
    </message>
    <message>
        <source>Moving another piece would help {other} to capture.</source>
        <translation>Ако се одигра поинаку, расте опасноста од {other}.</translation>
    </message>
    <message>
        <source>On a star nobody can capture it.</source>
        <translation>На ѕвезда никој не може да ја исфрли.</translation>
    </message>
    <message>
        <source>Another piece can then stay safe on its star.</source>
        <translation>Така друга фигура останува безбедна на ѕвездата.</translation>
    </message>
    <message>
        <source>It forms a blockade, which nobody can capture or pass.</source>
        <translation>Така се прави блокада, која никој не може да ја исфрли ниту да ја помине.</translation>
    </message>
    <message>
        <source>It keeps the blockade together.</source>
        <translation>Така блокадата останува цела.</translation>
    </message>
    <message>
        <source>It frees the start square for the next piece.</source>
        <translation>Така стартното поле се ослободува за следната фигура.</translation>
    </message>
    <message>
        <source>It moves up at home, and the other pieces can wait.</source>
        <translation>Фигурата се поместува во базата, а другите може да почекаат.</translation>
    </message>
    <message>
        <source>It gives you more chances to capture a piece from {other}.</source>
        <translation>Така има повеќе шанси да се исфрли фигура на {other}.</translation>
    </message>
    <message>
        <source>It closes in on {other}.</source>
        <translation>Така се доближува до фигура на {other}.</translation>
    </message>
    <message>
        <source>Fewer rolls will then be wasted.</source>
        <translation>Потоа помалку фрлања ќе пропаднат.</translation>
    </message>
    <message>
        <source>Another piece can then stay behind {other}, and not overtake.</source>
        <translation>Така друга фигура останува зад {other}, наместо да престигнува.</translation>
    </message>
    <message>
        <source>It captures {other}, the bigger rival.</source>
        <translation>Така се исфрла фигура на {other}, поопасниот противник.</translation>
    </message>
    <message>
        <source>It gives you more chances to get a piece home.</source>
        <translation>Така има повеќе шанси да се стигне во база.</translation>
    </message>
    <message>
        <source>This piece has more to lose, so it should get home first.</source>
        <translation>Оваа фигура има повеќе да изгуби, па нека стигне прва во база.</translation>
    </message>
    <message>
        <source>It brings the piece nearer home.</source>
        <translation>Така фигурата се доближува до базата.</translation>
    </message>
    <message>
        <source>Another move is just as good.</source>
        <translation>И друг потег е исто толку добар.</translation>
    </message>
    <message>
        <source>Piece {piece} is just as good: take your pick.</source>
        <translation>И фигурата {piece} е исто толку добар избор.</translation>
    </message>
    <message>
        <source>The chance is {after}, against {instead} after moving piece {piece}.</source>
        <translation>Веројатноста е {after}, а по потег со фигурата {piece} би била {instead}.</translation>
    </message>
    <message>
        <source>But piece {piece} is about as good.</source>
        <translation>Но и фигурата {piece} е речиси исто толку добар избор.</translation>
    </message>
    <message>
        <source>The risk of capture falls from {instead} to {after}.</source>
        <translation>Ризикот да биде исфрлена паѓа од {instead} на {after}.</translation>
    </message>
    <message>
        <source>Moving piece {rival} would raise its risk of capture from {after} to {instead}.</source>
        <translation>Ако се помести фигурата {rival}, ризикот да биде исфрлена расте од {after} на {instead}.</translation>
    </message>
    <message>
        <source>The risk of capture for piece {piece} is then {after}; after moving piece {rival} it would be {instead}.</source>
        <translation>Така ризикот за фигурата {piece} е {after}, а по потег со фигурата {rival} би бил {instead}.</translation>
    </message>
    <message>
        <source>Safe</source>
        <comment>piece</comment>
        <translation>Безбедно</translation>
    </message>
    <message>
        <source>Low risk</source>
        <translation>Мал ризик</translation>
    </message>
    <message>
        <source>Careful</source>
        <translation>Пази</translation>
    </message>
    <message>
        <source>Danger!</source>
        <translation>Опасно!</translation>
    </message>
    <message>
        <source>A six: a piece may come out, and you roll again</source>
        <translation>Шестка: може да излезе фигура и се фрла пак</translation>
    </message>
    <message>
        <source>less than {chance}</source>
        <translation>помалку од {chance}</translation>
    </message>
    <message>
        <source>about {chance}</source>
        <translation>околу {chance}</translation>
    </message>
    <message>
        <source>Chances of place {place}: {chances}.</source>
        <translation>Шанси за {place}. место: {chances}.</translation>
    </message>
    <message>
        <source>{name}, piece {piece}: {risk}</source>
        <translation>{name}, фигура {piece}: {risk}</translation>
    </message>
    <message>
        <source>Risk of capture: {risks}</source>
        <translation>Ризик од исфрлање: {risks}</translation>
    </message>
    <message>
        <source>No piece is at risk</source>
        <translation>Ниту една фигура не е во опасност</translation>
    </message>
    <message>
        <source>capture</source>
        <translation>исфрлање</translation>
    </message>
    <message>
        <source>get home</source>
        <translation>во база</translation>
    </message>
    <message>
        <source>move on</source>
        <translation>напред</translation>
    </message>
    <message>
        <source>To come out</source>
        <translation>Излез</translation>
    </message>
    <message>
        <source>A shared win: {names}</source>
        <translation>Поделена победа: {names}</translation>
    </message>
    <message numerus="yes">
        <source>{count} roll(s) so far</source>
        <translation>
            <numerusform>досега {count} фрлање</numerusform>
            <numerusform>досега {count} фрлања</numerusform>
            <numerusform>досега {count} фрлања</numerusform>
        </translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}&#xa0;%</translation>
    </message>
    <message>
        <source>{sign}{amount}</source>
        <translation>{amount}&#xa0;{sign}</translation>
    </message>
    <message numerus="yes">
        <source>{amount} denar(s)</source>
        <translation>
            <numerusform>{amount} денар</numerusform>
            <numerusform>{amount} денари</numerusform>
            <numerusform>{amount} денари</numerusform>
        </translation>
    </message>
    <message>
        <source>Each pupil needs a name that nobody else in the class has.</source>
        <translation>Секој ученик треба да има име што го нема никој друг во паралелката.</translation>
    </message>
    <message>
        <source>The name was not changed</source>
        <translation>Името не е променето</translation>
    </message>
    <message>
        <source>Its prizes are saved. They will change once you finish it again.</source>
        <translation>Добивките од неа се запишани. Ќе се променат кога повторно ќе ја одиграш до крај.</translation>
    </message>
    <message>
        <source>Correct the finished game?</source>
        <translation>Да се поправи завршената игра?</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Совет</translation>
    </message>
    <message>
        <source>Type a number</source>
        <translation>Внеси број</translation>
    </message>
    <message>
        <source>Undone: {actions}</source>
        <translation>Вратено: {actions}</translation>
    </message>
    <message>
        <source>Redone: {actions}</source>
        <translation>Повторено: {actions}</translation>
    </message>
    <message numerus="yes">
        <source>{count} later action(s) too</source>
        <translation>
            <numerusform>И уште {count} подоцнежен чекор</numerusform>
            <numerusform>И уште {count} подоцнежни чекори</numerusform>
            <numerusform>И уште {count} подоцнежни чекори</numerusform>
        </translation>
    </message>
    <message>
        <source>{flag} cannot be {value}: choose from {all}</source>
        <translation>{flag} не може да биде {value}: избери од {all}</translation>
    </message>
    <message>
        <source>{flag} needs a whole number, not {value}</source>
        <translation>{flag} бара цел број, а не {value}</translation>
    </message>
    <message>
        <source>{flag} needs a value</source>
        <translation>{flag} бара вредност</translation>
    </message>
    <message>
        <source>{flag} takes no value</source>
        <translation>{flag} не прима вредност</translation>
    </message>
    <message>
        <source>not understood: {names}</source>
        <translation>непознато: {names}</translation>
    </message>
    <message>
        <source>missing: {names}</source>
        <translation>недостига: {names}</translation>
    </message>
    <message>
        <source>Change the name…</source>
        <translation>Промени го името…</translation>
    </message>
    <message>
        <source>{unsaved} Igroteka keeps trying, and you can go on playing.</source>
        <translation>{unsaved} Игротека продолжува да се обидува, а ти можеш да играш понатаму.</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Зачувај како…</translation>
    </message>
    <message>
        <source>Done</source>
        <comment>review</comment>
        <translation>Крај</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>review</comment>
        <translation>Уште</translation>
    </message>
    <message>
        <source>Good practice! Now win one without help.</source>
        <translation>Добра вежба! Сега победи без помош.</translation>
    </message>
    <message>
        <source>The ladder</source>
        <translation>Скалата</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Обиди се пак</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Следна игра</translation>
    </message>
    <message>
        <source>A win with help does not count on the ladder.</source>
        <translation>Со помош, победата во оваа игра нема да се брои на скалата.</translation>
    </message>
    <message>
        <source>Do you want help?</source>
        <translation>Сакаш помош?</translation>
    </message>
    <message>
        <source>Details</source>
        <comment>review</comment>
        <translation>Детали</translation>
    </message>
    <message>
        <source>Whose game shall we look at?</source>
        <translation>Чија игра да ја погледнеме?</translation>
    </message>
    <message>
        <source>Answer</source>
        <comment>review</comment>
        <translation>Покажи</translation>
    </message>
    <message>
        <source>Find the best move, and click its piece</source>
        <translation>Најди го најдобриот потег и кликни на фигурата</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Сепак излези</translation>
    </message>
    <message>
        <source>{unsaved} If you quit now, it will be lost.</source>
        <translation>{unsaved} Ако излезеш сега, тоа ќе се изгуби.</translation>
    </message>
    <message>
        <source>Not everything is saved</source>
        <translation>Не е сѐ зачувано</translation>
    </message>
    <message>
        <source>Not saved in {folder}: {things}. {cause}</source>
        <translation>Не е зачувано во {folder}: {things}. {cause}</translation>
    </message>
    <message>
        <source>the game “{title}”</source>
        <translation>играта „{title}“</translation>
    </message>
    <message>
        <source>your classes, lessons and results</source>
        <translation>твоите паралелки, часови и резултати</translation>
    </message>
    <message>
        <source>the settings</source>
        <translation>поставките</translation>
    </message>
    <message>
        <source>&amp;Use these prizes</source>
        <translation>&amp;Преземи ги наградите</translation>
    </message>
    <message numerus="yes">
        <source>{count} prize(s) found.</source>
        <translation>
            <numerusform>Пронајдена е {count} награда.</numerusform>
            <numerusform>Пронајдени се {count} награди.</numerusform>
            <numerusform>Пронајдени се {count} награди.</numerusform>
        </translation>
    </message>
    <message>
        <source>This needs the numpy library, which cannot load here. The usual cause is a processor without SSE4.2.</source>
        <translation>За ова е потребна библиотеката numpy, која тука не може да се вчита. Причината најчесто е процесор без SSE4.2.</translation>
    </message>
    <message>
        <source>The numpy library cannot load here, usually because the processor lacks SSE4.2. So there are no hints, advice, winning chances, review or lab, and the Tactician plays for the Expert.</source>
        <translation>Библиотеката numpy тука не може да се вчита, најчесто затоа што процесорот нема SSE4.2. Затоа нема совети, шанси за победа, анализа ни лабораторија, а наместо Експертот игра Тактичарот.</translation>
    </message>
    <message>
        <source>Add: {thing}</source>
        <translation>Додај: {thing}</translation>
    </message>
    <message>
        <source>How many times</source>
        <translation>Колку пати</translation>
    </message>
    <message>
        <source>Faces</source>
        <translation>Страни</translation>
    </message>
    <message>
        <source>Sectors</source>
        <translation>Полиња</translation>
    </message>
    <message>
        <source>The weights are hidden from the class.</source>
        <translation>Тежините се скриени од учениците.</translation>
    </message>
    <message>
        <source>Weights can be set for up to {faces} faces.</source>
        <translation>Тежини може да се задаваат за најмногу {faces} страни.</translation>
    </message>
    <message>
        <source>Value: {value}</source>
        <translation>Вредност: {value}</translation>
    </message>
    <message>
        <source>What is counted?</source>
        <translation>Што се брои?</translation>
    </message>
    <message>
        <source>Which result?</source>
        <translation>Кој резултат?</translation>
    </message>
    <message>
        <source>The sum of two dice; two balls from a bag</source>
        <translation>Збир на две коцки; две топчиња од вреќичка</translation>
    </message>
    <message>
        <source>Dice, coins and bags</source>
        <translation>Коцки, парички, вреќички</translation>
    </message>
    <message>
        <source>Its condition can never happen.</source>
        <translation>Неговиот услов никогаш не може да се исполни.</translation>
    </message>
    <message>
        <source>This trial cannot be run</source>
        <translation>Овој обид не може да се изведе</translation>
    </message>
    <message>
        <source>My trials</source>
        <translation>Мои обиди</translation>
    </message>
    <message>
        <source>The trials that you have built</source>
        <translation>Обидите што ги состави</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Состави</translation>
    </message>
    <message>
        <source>Probability lab</source>
        <translation>Лабораторија за веројатност</translation>
    </message>
    <message>
        <source>Ready-made trials</source>
        <translation>Готови обиди</translation>
    </message>
    <message>
        <source>Choose a trial, or build your own</source>
        <translation>Избери готов обид или состави свој</translation>
    </message>
    <message>
        <source>Word problems</source>
        <translation>Текстуални задачи</translation>
    </message>
    <message>
        <source>Choose a problem, or build your own</source>
        <translation>Избери задача или состави своја</translation>
    </message>
    <message>
        <source>From the games</source>
        <translation>Од игрите</translation>
    </message>
    <message>
        <source>Questions about the two games</source>
        <translation>Прашања од двете игри</translation>
    </message>
    <message>
        <source>Change the trial</source>
        <translation>Измени го обидот</translation>
    </message>
    <message>
        <source>Delete the trial</source>
        <translation>Избриши го обидот</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Галерија</translation>
    </message>
    <message>
        <source>Delete “{name}”?</source>
        <translation>Да се избрише „{name}“?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Избриши</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Ова не може да се врати.</translation>
    </message>
    <message>
        <source>Page {page} of {pages}</source>
        <translation>Страница {page} од {pages}</translation>
    </message>
    <message>
        <source>For {value}</source>
        <translation>За {value}</translation>
    </message>
    <message>
        <source>Prizes need numbers, or at most {most} values. Look at something else.</source>
        <translation>За награди требаат броеви или најмногу {most} вредности. Избери да се набљудува нешто друго.</translation>
    </message>
    <message>
        <source>Prize for {value}</source>
        <translation>Награда за {value}</translation>
    </message>
    <message>
        <source>{name}: one less</source>
        <translation>{name}: намали за еден</translation>
    </message>
    <message>
        <source>{name}: one more</source>
        <translation>{name}: зголеми за еден</translation>
    </message>
    <message>
        <source>Choose a whole number from {least} to {most}.</source>
        <translation>Избери цел број од {least} до {most}.</translation>
    </message>
    <message>
        <source>&amp;Pool</source>
        <translation>&amp;Здружи</translation>
    </message>
    <message>
        <source>A row needs {needed} counts, but pasted row {row} has {found}.</source>
        <translation>Во ред треба да има {needed} броеви, а залепениот ред {row} има {found}.</translation>
    </message>
    <message>
        <source>“{text}” is not a count. Use only digits.</source>
        <translation>„{text}“ не е број на појавувања. Користи само цифри.</translation>
    </message>
    <message>
        <source>All groups together can have at most {most} trials.</source>
        <translation>Сите групи заедно може да имаат најмногу {most} обиди.</translation>
    </message>
    <message>
        <source>There is room for {most} groups.</source>
        <translation>Има место за {most} групи.</translation>
    </message>
    <message>
        <source>&amp;Remove group {number}</source>
        <translation>&amp;Отстрани ја групата {number}</translation>
    </message>
    <message>
        <source>&amp;Build</source>
        <translation>&amp;Состави</translation>
    </message>
    <message>
        <source>A trial has at most {stages} stages.</source>
        <translation>Еден обид има најмногу {stages} чекори.</translation>
    </message>
    <message>
        <source>That would make too many outcomes. A trial has at most {outcomes}.</source>
        <translation>Така би имало премногу исходи. Еден обид има најмногу {outcomes}.</translation>
    </message>
    <message>
        <source>{first} balls cannot be drawn from {second} without putting back.</source>
        <translation>Не може да се извлечат {first} топчиња од {second} без враќање.</translation>
    </message>
    <message>
        <source>{first} briefcases cannot be opened out of {second} without putting back.</source>
        <translation>Не може да се отворат {first} кутии од {second} без враќање.</translation>
    </message>
    <message>
        <source>A bag needs at least one ball.</source>
        <translation>Во вреќичката мора да има барем едно топче.</translation>
    </message>
    <message>
        <source>The values go from {first} to {second}.</source>
        <translation>Вредностите се од {first} до {second}.</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Тежини</translation>
    </message>
    <message>
        <source>Balls in the bag</source>
        <translation>Топчиња во вреќичката</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Броеви</translation>
    </message>
    <message>
        <source>Sizes of the sectors</source>
        <translation>Големини на полињата</translation>
    </message>
    <message>
        <source>Size of the sector “{name}”</source>
        <translation>Големина на полето „{name}“</translation>
    </message>
    <message>
        <source>There are {first} colours. For more sectors, use numbers.</source>
        <translation>Има {first} бои. За повеќе полиња користи броеви.</translation>
    </message>
    <message>
        <source>Weight of the face {name}</source>
        <translation>Тежина на страната {name}</translation>
    </message>
    <message>
        <source>The event happened</source>
        <translation>Настанот се случи</translation>
    </message>
    <message>
        <source>It did not</source>
        <translation>Не се случи</translation>
    </message>
    <message>
        <source>any</source>
        <comment>result</comment>
        <translation>кој било</translation>
    </message>
    <message>
        <source>not {thing}</source>
        <translation>не {thing}</translation>
    </message>
    <message>
        <source>even</source>
        <comment>numbers</comment>
        <translation>парен</translation>
    </message>
    <message>
        <source>odd</source>
        <comment>numbers</comment>
        <translation>непарен</translation>
    </message>
    <message>
        <source>the rest</source>
        <translation>другите</translation>
    </message>
    <message>
        <source>The event</source>
        <translation>Настанот</translation>
    </message>
    <message>
        <source>The opposite</source>
        <translation>Спротивниот настан</translation>
    </message>
    <message>
        <source>On the scale from 0 to 1: {word}.</source>
        <translation>На скалата од 0 до 1: {word}.</translation>
    </message>
    <message>
        <source>impossible</source>
        <translation>невозможно</translation>
    </message>
    <message>
        <source>unlikely</source>
        <translation>малку веројатно</translation>
    </message>
    <message>
        <source>even chance</source>
        <translation>еднакви шанси</translation>
    </message>
    <message>
        <source>likely</source>
        <translation>веројатно</translation>
    </message>
    <message>
        <source>certain</source>
        <translation>сигурно</translation>
    </message>
    <message>
        <source>Average payoff per trial: {amount}.</source>
        <translation>Просечна добивка по обид: {amount}.</translation>
    </message>
    <message>
        <source>Expected: {amount}.</source>
        <translation>Очекувана: {amount}.</translation>
    </message>
    <message>
        <source>This run does not count the faces, so the weights stay secret.</source>
        <translation>Тука не се бројат страните, па тежините остануваат тајна.</translation>
    </message>
    <message>
        <source>No trial has met the condition yet.</source>
        <translation>Ниеден обид сѐ уште не го исполнил условот.</translation>
    </message>
    <message>
        <source>No trials yet.</source>
        <translation>Сѐ уште нема обиди.</translation>
    </message>
    <message>
        <source>The event is certain.</source>
        <translation>Настанот е сигурен.</translation>
    </message>
    <message>
        <source>It happened in every trial, and always will.</source>
        <translation>Се случи во секој обид и секогаш ќе се случува.</translation>
    </message>
    <message>
        <source>The event is impossible.</source>
        <translation>Настанот е невозможен.</translation>
    </message>
    <message>
        <source>It happened in no trial, and never will.</source>
        <translation>Не се случи во ниеден обид и никогаш нема да се случи.</translation>
    </message>
    <message>
        <source>Too few trials to tell.</source>
        <translation>Премалку обиди за заклучок.</translation>
    </message>
    <message>
        <source>This event needs more. So far, luck alone can put the frequency far from the chance.</source>
        <translation>За овој настан требаат повеќе. Засега фреквенцијата може и случајно да биде далеку од веројатноста.</translation>
    </message>
    <message>
        <source>The trials agree with the exact chance.</source>
        <translation>Обидите се слагаат со веројатноста.</translation>
    </message>
    <message>
        <source>It lies inside the interval. More trials make the interval narrower.</source>
        <translation>Точната веројатност е во интервалот. Со повеќе обиди интервалот се стеснува.</translation>
    </message>
    <message>
        <source>The exact chance is outside the interval.</source>
        <translation>Веројатноста е надвор од интервалот.</translation>
    </message>
    <message>
        <source>That happens by chance in about one run in twenty. Try another run.</source>
        <translation>Тоа случајно се случува во околу една од дваесет серии. Пробај со нова серија.</translation>
    </message>
    <message>
        <source>The trials are far from the exact chance.</source>
        <translation>Обидите се далеку од веројатноста.</translation>
    </message>
    <message>
        <source>Chance alone does that in fewer than one run in a thousand. Check any tallies.</source>
        <translation>Тоа случајно се случува во помалку од една од илјада серии. Провери ги внесените резултати.</translation>
    </message>
    <message>
        <source>No face is clearly the most frequent yet.</source>
        <translation>Уште ниеден број не се издвојува.</translation>
    </message>
    <message>
        <source>Several faces share the lead.</source>
        <translation>Повеќе броеви го делат првото место.</translation>
    </message>
    <message>
        <source>The true chances:</source>
        <translation>Вистинските веројатности:</translation>
    </message>
    <message>
        <source>The differences may just be luck. Run more trials to uncover the secret.</source>
        <translation>Разликите може да се случајни. Направи уште обиди за да ја откриеш тајната.</translation>
    </message>
    <message>
        <source>{trials} so far. Run more, as only those that meet it count.</source>
        <translation>Досега: {trials}. Направи уште, зашто се бројат само оние што го исполнуваат.</translation>
    </message>
    <message>
        <source>Run some trials, and see what they show.</source>
        <translation>Направи неколку обиди, па види што покажуваат.</translation>
    </message>
    <message>
        <source>Face {face} clearly comes up most often.</source>
        <translation>Бројот {face} очигледно паѓа најчесто.</translation>
    </message>
    <message>
        <source>All faces come up about equally often.</source>
        <translation>Сите броеви паѓаат речиси еднакво често.</translation>
    </message>
    <message>
        <source>Faces {faces} come up most often.</source>
        <translation>Броевите {faces} паѓаат најчесто.</translation>
    </message>
    <message>
        <source>The highest true chances:</source>
        <translation>Најголемите веројатности:</translation>
    </message>
    <message>
        <source>Over many trials, the mean comes close to {amount}.</source>
        <translation>По многу обиди, просекот се приближува до {amount}.</translation>
    </message>
    <message>
        <source>The game is fair: in the long run, nobody gains.</source>
        <translation>Играта е фер: на долг рок никој не добива.</translation>
    </message>
    <message>
        <source>The game is not fair: on average the player gains {amount} a game.</source>
        <translation>Играта не е фер: играчот во просек добива {amount} по игра.</translation>
    </message>
    <message>
        <source>The game is not fair: on average the player loses {amount} a game.</source>
        <translation>Играта не е фер: играчот во просек губи {amount} по игра.</translation>
    </message>
    <message>
        <source>On average a game pays {amount}, so that would be a fair stake.</source>
        <translation>Играта во просек носи {amount}, па толкав влог би бил фер.</translation>
    </message>
    <message>
        <source>Multiply each amount x by its chance p, and add the products.</source>
        <translation>Помножи го секој износ x со неговата веројатност p и собери ги производите.</translation>
    </message>
    <message>
        <source>Terms in all: {count}.</source>
        <translation>Вкупно собироци: {count}.</translation>
    </message>
    <message>
        <source>Relative frequency: {figures}</source>
        <translation>Релативна фреквенција: {figures}</translation>
    </message>
    <message>
        <source>95% interval: {low} to {high}</source>
        <translation>Интервал од 95&#xa0;%: од {low} до {high}</translation>
    </message>
    <message>
        <source>Exact chance: {figures}</source>
        <translation>Точна веројатност: {figures}</translation>
    </message>
    <message>
        <source>In the event: {outcomes}</source>
        <translation>Во настанот: {outcomes}</translation>
    </message>
    <message>
        <source>In each cell: {what}.</source>
        <translation>Во секое поле: {what}.</translation>
    </message>
    <message>
        <source>Rows: result 2. Columns: result 3.</source>
        <translation>Редови: 2.&#xa0;резултат. Колони: 3.&#xa0;резултат.</translation>
    </message>
    <message>
        <source>The cells are not equally likely, so counting is not enough. Add the highlighted ones.</source>
        <translation>Полињата не се еднакво веројатни, па броењето не е доволно. Собери ги означените.</translation>
    </message>
    <message>
        <source>Divide by the chance of the rest.</source>
        <translation>Подели со веројатноста на останатите.</translation>
    </message>
    <message>
        <source>They are not equally likely, so counting them is not enough.</source>
        <translation>Исходите не се еднакво веројатни, па не е доволно да се избројат.</translation>
    </message>
    <message>
        <source>Favourable outcomes:</source>
        <translation>Поволни исходи:</translation>
    </message>
    <message>
        <source>Crossed-out cells fail the condition.</source>
        <translation>Прецртаните не го исполнуваат условот.</translation>
    </message>
    <message>
        <source>Favourable, of the outcomes that meet the condition:</source>
        <translation>Поволни, од исходите што го исполнуваат условот:</translation>
    </message>
    <message>
        <source>{favourable} of {possible}</source>
        <translation>{favourable} од {possible}</translation>
    </message>
    <message>
        <source>{leaf}, fails the condition</source>
        <translation>{leaf}, не го исполнува условот</translation>
    </message>
    <message>
        <source>{leaf}, in the event</source>
        <translation>{leaf}, поволен исход</translation>
    </message>
    <message>
        <source>Add the highlighted paths:</source>
        <translation>Собери ги означените патеки:</translation>
    </message>
    <message>
        <source>Highlighted paths:</source>
        <translation>Означените патеки:</translation>
    </message>
    <message>
        <source>Not crossed out:</source>
        <translation>Сите непрецртани:</translation>
    </message>
    <message>
        <source>fails the condition</source>
        <translation>не го исполнува условот</translation>
    </message>
    <message>
        <source>in the event</source>
        <translation>во настанот</translation>
    </message>
    <message>
        <source>not in the event</source>
        <translation>не е во настанот</translation>
    </message>
    <message>
        <source>Divide:</source>
        <translation>Подели:</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Вкупно</translation>
    </message>
    <message>
        <source>Counted in equally likely ways</source>
        <translation>Број на еднакво веројатни начини</translation>
    </message>
    <message>
        <source>in all</source>
        <translation>вкупно</translation>
    </message>
    <message>
        <source>{a} and {b}</source>
        <comment>two events</comment>
        <translation>{a} и {b}</translation>
    </message>
    <message>
        <source>neither {a} nor {b}</source>
        <translation>ни {a} ни {b}</translation>
    </message>
    <message>
        <source>{a} or {b}</source>
        <comment>two events</comment>
        <translation>{a} или {b}</translation>
    </message>
    <message>
        <source>{a} and not {b}</source>
        <translation>{a} и не {b}</translation>
    </message>
    <message>
        <source>exactly one of {a} and {b}</source>
        <translation>точно едно од {a} и {b}</translation>
    </message>
    <message>
        <source>Chances, rounded</source>
        <translation>Веројатности, заокружени</translation>
    </message>
    <message>
        <source>P({event} given {condition})</source>
        <translation>P({event} под услов {condition})</translation>
    </message>
    <message>
        <source>P(A and B)</source>
        <translation>P(A и B)</translation>
    </message>
    <message>
        <source>P(A or B)</source>
        <translation>P(A или B)</translation>
    </message>
    <message>
        <source>P(A given B)</source>
        <translation>P(A под услов B)</translation>
    </message>
    <message>
        <source>B cannot happen.</source>
        <translation>B не може да се случи.</translation>
    </message>
    <message>
        <source>A and B are independent</source>
        <translation>A и B се независни</translation>
    </message>
    <message>
        <source>A and B are dependent</source>
        <translation>A и B се зависни</translation>
    </message>
    <message>
        <source>÷</source>
        <comment>the sign of division</comment>
        <translation>:</translation>
    </message>
    <message>
        <source>After {count}: {frequency}</source>
        <translation>По {count}: {frequency}</translation>
    </message>
    <message>
        <source>The weight of each face</source>
        <translation>Тежината на секоја страна</translation>
    </message>
    <message>
        <source>Independent</source>
        <translation>Независни</translation>
    </message>
    <message>
        <source>Not independent</source>
        <translation>Зависни</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Порано</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Сега</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>Рачно</translation>
    </message>
    <message>
        <source>All</source>
        <comment>all groups</comment>
        <translation>Сите</translation>
    </message>
    <message>
        <source>Ages {youngest}–{oldest}</source>
        <translation>{youngest}–{oldest} години</translation>
    </message>
    <message numerus="yes">
        <source>{count} minute(s)</source>
        <translation>
            <numerusform>{count} минута</numerusform>
            <numerusform>{count} минути</numerusform>
            <numerusform>{count} минути</numerusform>
        </translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>how Qt writes a date</comment>
        <translation>d.M.yyyy &apos;г.&apos;</translation>
    </message>
    <message>
        <source>The lesson needs a title.</source>
        <translation>На часот му треба наслов.</translation>
    </message>
    <message>
        <source>Is step {number} still the same question?</source>
        <translation>Дали во чекор {number} прашањето е исто?</translation>
    </message>
    <message>
        <source>&amp;Yes, the same</source>
        <translation>&amp;Да, исто е</translation>
    </message>
    <message>
        <source>&amp;No, show no answer</source>
        <translation>&amp;Не, без одговор</translation>
    </message>
    <message>
        <source>A lesson has at most {count} steps besides your own questions.</source>
        <translation>Часот може да има најмногу {count} чекори покрај твоите прашања.</translation>
    </message>
    <message>
        <source>Only your own question can have a picture.</source>
        <translation>Слика може да има само твое прашање.</translation>
    </message>
    <message>
        <source>No class</source>
        <translation>Без паралелка</translation>
    </message>
    <message>
        <source>Amounts: {count}, from {least} to {most}. Offers: {offers}.</source>
        <translation>Износи: {count}, од {least} до {most}. Понуди: {offers}.</translation>
    </message>
    <message>
        <source>{activity} ({minutes} min)</source>
        <translation>{activity} ({minutes} мин)</translation>
    </message>
    <message>
        <source>{number}. {question} ({minutes} min)</source>
        <translation>{number}. {question} ({minutes}&#xa0;мин)</translation>
    </message>
    <message>
        <source>A lesson has at most {count} steps.</source>
        <translation>Часот има најмногу {count} чекори.</translation>
    </message>
    <message>
        <source>A lesson needs at least one step.</source>
        <translation>На часот му треба барем еден чекор.</translation>
    </message>
    <message>
        <source>Remove step {number}?</source>
        <translation>Да се отстрани чекорот {number}?</translation>
    </message>
    <message>
        <source>What you wrote in it will be lost.</source>
        <translation>Ќе се изгуби она што е напишано во него.</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Отстрани</translation>
    </message>
    <message>
        <source>Pupil {number}</source>
        <translation>Ученик {number}</translation>
    </message>
    <message>
        <source>Right answers: {share}</source>
        <translation>Точни одговори: {share}</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Завршен</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Место</translation>
    </message>
    <message>
        <source>{share}, missed</source>
        <translation>{share}, згрешено</translation>
    </message>
    <message>
        <source>{hands}: {choice} (right)</source>
        <translation>{hands}: {choice} (точно)</translation>
    </message>
    <message>
        <source>The whole team</source>
        <translation>Целиот тим</translation>
    </message>
    <message>
        <source>We play on to the offer of round {round}.</source>
        <translation>Играме до понудата во {round}. рунда.</translation>
    </message>
    <message>
        <source>We play the game to its end.</source>
        <translation>Ја играме играта до крај.</translation>
    </message>
    <message>
        <source>The lesson is over</source>
        <translation>Часот заврши</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Да</translation>
    </message>
    <message>
        <source>There is no mode</source>
        <translation>Нема мода</translation>
    </message>
    <message>
        <source>{share} of the votes were right</source>
        <translation>Од сите кренати раце, точни беа {share}</translation>
    </message>
    <message>
        <source>All are equally likely</source>
        <translation>Сите се еднакво веројатни</translation>
    </message>
    <message>
        <source>Below</source>
        <translation>Под неа</translation>
    </message>
    <message>
        <source>Equal</source>
        <translation>Еднаква</translation>
    </message>
    <message>
        <source>Above</source>
        <translation>Над неа</translation>
    </message>
    <message>
        <source>Both are as good</source>
        <translation>Сеедно е</translation>
    </message>
    <message>
        <source>The player loses in the long run</source>
        <translation>Играчот на долг рок губи</translation>
    </message>
    <message>
        <source>The game is fair</source>
        <translation>Играта е фер</translation>
    </message>
    <message>
        <source>The player gains in the long run</source>
        <translation>Играчот на долг рок добива</translation>
    </message>
    <message>
        <source>Key</source>
        <comment>of a lesson</comment>
        <translation>Клуч</translation>
    </message>
    <message>
        <source>Ages</source>
        <translation>Возраст</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Минути</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Наслов</translation>
    </message>
    <message>
        <source>--versions and --seed are only for a quiz, or with --practice</source>
        <translation>--versions и --seed се само за квиз или со --practice</translation>
    </message>
    <message>
        <source>The PDF would replace the lesson’s own file.</source>
        <translation>PDF-документот би ја заменил датотеката на самиот час.</translation>
    </message>
    <message>
        <source>This computer has no fonts.</source>
        <translation>Овој компјутер нема ниту еден фонт.</translation>
    </message>
    <message>
        <source>--practice needs a lesson with questions that Igroteka works out</source>
        <translation>за --practice треба час со прашања што ги пресметува Игротека</translation>
    </message>
    <message>
        <source>with --practice, --seed is from 0 to {most}</source>
        <translation>со --practice, --seed е од 0 до {most}</translation>
    </message>
    <message>
        <source>{name}: tap the pupils who are absent</source>
        <translation>{name}: допри ги отсутните</translation>
    </message>
    <message>
        <source>Present: {present} of {count}</source>
        <translation>Присутни: {present} од {count}</translation>
    </message>
    <message>
        <source>Someone must be present.</source>
        <translation>Барем еден мора да е присутен.</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Паралелка</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Ученици</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Тимови</translation>
    </message>
    <message>
        <source>Absent today</source>
        <translation>Отсутни денес</translation>
    </message>
    <message>
        <source>The class will be deleted for good, with its name and its pupils’ names everywhere in Igroteka.

The results stay, without names. Files that you have saved or exported yourself are not changed.</source>
        <translation>Паралелката се брише засекогаш, а со неа и нејзиното име и имињата на учениците насекаде во Игротека.

Резултатите остануваат, без имиња. Датотеките зачувани или извезени на друго место не се менуваат.</translation>
    </message>
    <message>
        <source>Delete the class “{name}”?</source>
        <translation>Да се избрише паралелката „{name}“?</translation>
    </message>
    <message>
        <source>Delete the class</source>
        <translation>Избриши ја паралелката</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Се пресметува…</translation>
    </message>
    <message>
        <source>What is the new question about?</source>
        <translation>Што се бара во новото прашање?</translation>
    </message>
    <message>
        <source>Closed briefcases: {count}</source>
        <translation>Затворени кутии: {count}</translation>
    </message>
    <message>
        <source>At which offer?</source>
        <translation>При која понуда?</translation>
    </message>
    <message>
        <source>Which position?</source>
        <translation>Која позиција?</translation>
    </message>
    <message>
        <source>Change this one…</source>
        <translation>Измени го овој…</translation>
    </message>
    <message>
        <source>Build a new one…</source>
        <translation>Состави нов…</translation>
    </message>
    <message>
        <source>Which trial?</source>
        <translation>Кој обид?</translation>
    </message>
    <message>
        <source>Shorten this text from {count} to {limit} characters.</source>
        <translation>Скрати го текстот од {count} на {limit} знаци.</translation>
    </message>
    <message>
        <source>{count} too many</source>
        <translation>вишок: {count}</translation>
    </message>
    <message>
        <source>Save as a file for a colleague</source>
        <translation>Зачувај како датотека за колега</translation>
    </message>
    <message>
        <source>Open a colleague’s lesson</source>
        <translation>Отворање час од колега</translation>
    </message>
    <message>
        <source>Igroteka lessons (*{suffix})</source>
        <translation>Часови од Игротека (*{suffix})</translation>
    </message>
    <message>
        <source>This step needs a question.</source>
        <translation>На чекорот му треба прашање.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Избери…</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Времето истече</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Give a whole number from 0 to {most}.</source>
        <translation>Внеси цел број од 0 до {most}.</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>Училница</translation>
    </message>
    <message>
        <source>Lab</source>
        <comment>a button in the classroom</comment>
        <translation>Лабораторија</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Паралелки</translation>
    </message>
    <message>
        <source>Lessons in probability</source>
        <translation>Часови по веројатност</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Продолжи</translation>
    </message>
    <message>
        <source>New quiz</source>
        <translation>Нов квиз</translation>
    </message>
    <message>
        <source>In any subject</source>
        <translation>По кој било предмет</translation>
    </message>
    <message>
        <source>Quizzes</source>
        <translation>Квизови</translation>
    </message>
    <message>
        <source>Ready to play</source>
        <translation>Готови за играње</translation>
    </message>
    <message>
        <source>My lesson</source>
        <translation>Мој час</translation>
    </message>
    <message>
        <source>Mine, for {who}</source>
        <translation>Мој, за {who}</translation>
    </message>
    <message>
        <source>Open a lesson file</source>
        <translation>Отвори датотека со час</translation>
    </message>
    <message>
        <source>Print a test</source>
        <translation>Испечати тест</translation>
    </message>
    <message>
        <source>Print a Ludo board</source>
        <translation>Испечати табла за „Не лути се“</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Печатење</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Измени</translation>
    </message>
    <message>
        <source>Copy and edit</source>
        <translation>Копирај и измени</translation>
    </message>
    <message>
        <source>Continue: {who}</source>
        <translation>Продолжи: {who}</translation>
    </message>
    <message>
        <source>Done already</source>
        <comment>a class has had this lesson</comment>
        <translation>Веќе одржано</translation>
    </message>
    <message>
        <source>Your classes’ results will stay.</source>
        <translation>Резултатите на паралелките остануваат.</translation>
    </message>
    <message>
        <source>Start without names</source>
        <translation>Почни без имиња</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>a lesson</comment>
        <translation>Почни</translation>
    </message>
    <message>
        <source>All decide together</source>
        <translation>Сите одлучуваат заедно</translation>
    </message>
    <message>
        <source>Number of pupils</source>
        <translation>Број на ученици</translation>
    </message>
    <message>
        <source>Each decides alone</source>
        <translation>Секој одлучува за себе</translation>
    </message>
    <message>
        <source>With their names</source>
        <translation>Со список на имиња</translation>
    </message>
    <message>
        <source>How many pupils are there?</source>
        <translation>Колку ученици има?</translation>
    </message>
    <message>
        <source>A latecomer</source>
        <translation>Некој задоцни</translation>
    </message>
    <message>
        <source>Who is absent?</source>
        <translation>Кој е отсутен?</translation>
    </message>
    <message>
        <source>Change the teams</source>
        <translation>Смени ги тимовите</translation>
    </message>
    <message>
        <source>Print the sheet</source>
        <translation>Испечати го листот</translation>
    </message>
    <message>
        <source>Change the lesson or the class</source>
        <translation>Измени го часот или смени паралелка</translation>
    </message>
    <message>
        <source>Who has arrived?</source>
        <translation>Кој дојде?</translation>
    </message>
    <message>
        <source>{title}: another round</source>
        <translation>{title}: уште еден круг</translation>
    </message>
    <message>
        <source>To the question</source>
        <translation>Кон прашањето</translation>
    </message>
    <message>
        <source>Briefcase {number} is ours</source>
        <translation>Кутијата {number} е наша</translation>
    </message>
    <message>
        <source>First, a question</source>
        <translation>Прво, едно прашање</translation>
    </message>
    <message>
        <source>Nobody decides yet</source>
        <translation>Уште никој не одлучува</translation>
    </message>
    <message>
        <source>Finish the game</source>
        <translation>Заврши ја играта</translation>
    </message>
    <message>
        <source>Any briefcase</source>
        <translation>Која било кутија</translation>
    </message>
    <message>
        <source>Open them</source>
        <translation>Отвори ги</translation>
    </message>
    <message>
        <source>Open one</source>
        <translation>Отвори една</translation>
    </message>
    <message>
        <source>All took the deal. What if we had played on?</source>
        <translation>Сите прифатија. Што ќе беше потоа?</translation>
    </message>
    <message>
        <source>No guess</source>
        <translation>Без погодување</translation>
    </message>
    <message>
        <source>The next question is about a later offer: {count} to open</source>
        <translation>Следното прашање е за подоцнежна понуда: отвори уште {count}</translation>
    </message>
    <message>
        <source>Set one up in the system’s settings, or save a PDF and print that elsewhere.</source>
        <translation>Додај печатач во поставките на системот, или зачувај PDF и испечати го на друго место.</translation>
    </message>
    <message>
        <source>This computer has no printer</source>
        <translation>Овој компјутер нема печатач</translation>
    </message>
    <message>
        <source>Check that the printer is on and connected, or save a PDF.</source>
        <translation>Провери дали печатачот е вклучен и поврзан, или зачувај PDF.</translation>
    </message>
    <message>
        <source>The pages could not be printed</source>
        <translation>Страниците не може да се испечатат</translation>
    </message>
    <message>
        <source>For pupils</source>
        <translation>За учениците</translation>
    </message>
    <message>
        <source>Track of {count} squares</source>
        <translation>Патека со {count} полиња</translation>
    </message>
    <message>
        <source>For six players</source>
        <translation>За шест играчи</translation>
    </message>
    <message>
        <source>Preparing the pages…</source>
        <translation>Се подготвува…</translation>
    </message>
    <message numerus="yes">
        <source>{count} version(s)</source>
        <translation>
            <numerusform>{count} група</numerusform>
            <numerusform>{count} групи</numerusform>
            <numerusform>{count} групи</numerusform>
        </translation>
    </message>
    <message>
        <source>Tick the lessons that the test covers.</source>
        <translation>Означи ги часовите што ги опфаќа тестот.</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Решенија</translation>
    </message>
    <message>
        <source>{name}: {present} of {all} present</source>
        <translation>{name}: присутни {present} од {all}</translation>
    </message>
    <message>
        <source>Too few pupils are present.</source>
        <translation>Нема доволно присутни ученици.</translation>
    </message>
    <message>
        <source>Find your team</source>
        <translation>Најди го својот тим</translation>
    </message>
    <message>
        <source>Tap anywhere, or press Page Down, to play</source>
        <translation>За почеток, допри каде било или притисни Page Down</translation>
    </message>
    <message>
        <source>The prize equals {subject}.</source>
        <translation>Наградата е колку {subject}.</translation>
    </message>
    <message>
        <source>{prize} for {value}</source>
        <translation>{prize} за {value}</translation>
    </message>
    <message>
        <source>Prizes: {prizes}</source>
        <translation>Награди: {prizes}</translation>
    </message>
    <message>
        <source>The faces are weighted {ratio}</source>
        <translation>Тежините на страните се во однос {ratio}</translation>
    </message>
    <message>
        <source>Amounts: {amounts}</source>
        <translation>Износи: {amounts}</translation>
    </message>
    <message>
        <source>Amounts from {least} to {most}</source>
        <translation>Износи од {least} до {most}</translation>
    </message>
    <message>
        <source>Rows left out: {texts}</source>
        <translation>Изоставени редови: {texts}</translation>
    </message>
    <message>
        <source>Columns left out: {texts}</source>
        <translation>Изоставени колони: {texts}</translation>
    </message>
    <message>
        <source>Type or paste the pupils’ names, or read them from a file.</source>
        <translation>Впиши ги или залепи ги имињата на учениците, или вчитај ги од датотека.</translation>
    </message>
    <message>
        <source>The list has {count} names, and a class holds at most {most}.</source>
        <translation>Паралелката може да има најмногу {most} ученици, а во списокот ги има {count}.</translation>
    </message>
    <message>
        <source>A name has at most {most} characters. Too long: {texts}</source>
        <translation>Името може да има најмногу {most} знаци. Предолго: {texts}</translation>
    </message>
    <message>
        <source>This is too long to be a class list.</source>
        <translation>Ова е предолго за да биде список на паралелка.</translation>
    </message>
    <message>
        <source>Cell {cell} is too far from the list. Clear it, or copy the names and paste them.</source>
        <translation>Ќелијата {cell} е предалеку. Испразни ја или копирај ги имињата и залепи ги.</translation>
    </message>
    <message>
        <source>More than once in the list: {texts}. Add a letter to tell two pupils apart.</source>
        <translation>Се повторува во списокот: {texts}. Додај буква за да се разликуваат учениците.</translation>
    </message>
    <message>
        <source>These may not be single names: {texts}</source>
        <translation>Провери, ова не личи на едно име: {texts}</translation>
    </message>
    <message>
        <source>The same pupils keep their results. For others, the old names are erased.</source>
        <translation>Ако се истите ученици, си ги задржуваат резултатите. Ако се други, старите имиња се бришат.</translation>
    </message>
    <message>
        <source>No longer in the class: {names}. Their results stay, without their names.</source>
        <translation>Веќе не се во паралелката: {names}. Нивните резултати остануваат, без имињата.</translation>
    </message>
    <message>
        <source>Are these the same pupils?</source>
        <translation>Дали се ова истите ученици?</translation>
    </message>
    <message>
        <source>Remove from the class?</source>
        <translation>Да се отстранат од паралелката?</translation>
    </message>
    <message>
        <source>“{text}”</source>
        <translation>„{text}“</translation>
    </message>
    <message>
        <source>{texts} and {count} more</source>
        <translation>{texts} и уште {count}</translation>
    </message>
    <message numerus="yes">
        <source>{count} hand(s)</source>
        <translation>
            <numerusform>{count} рака</numerusform>
            <numerusform>{count} раце</numerusform>
            <numerusform>{count} раце</numerusform>
        </translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Прашања</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Белешка</translation>
    </message>
    <message>
        <source>{used} of {planned} min</source>
        <translation>{used} од {planned} мин</translation>
    </message>
    <message>
        <source>{minutes} min behind</source>
        <translation>Доцни {minutes} мин</translation>
    </message>
    <message>
        <source>Next: {step}</source>
        <translation>Следува: {step}</translation>
    </message>
    <message>
        <source>Next: the end</source>
        <translation>Следува: крај</translation>
    </message>
    <message>
        <source>The next answer</source>
        <translation>Следниот одговор</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Објаснување</translation>
    </message>
    <message>
        <source>In this position the question has no answer.</source>
        <translation>Во оваа позиција прашањето нема одговор.</translation>
    </message>
    <message>
        <source>The usual wrong answer</source>
        <translation>Најчеста грешка</translation>
    </message>
    <message>
        <source>none</source>
        <translation>нема</translation>
    </message>
    <message>
        <source>Favourable faces: {faces}</source>
        <translation>Поволни броеви: {faces}</translation>
    </message>
    <message>
        <source>To roll: {player}</source>
        <translation>Фрла: {player}</translation>
    </message>
    <message>
        <source>square {number} of {track}</source>
        <translation>поле {number} од {track}</translation>
    </message>
    <message>
        <source>home, place {number}</source>
        <translation>во база, место {number}</translation>
    </message>
    <message>
        <source>in the garage</source>
        <translation>во гаража</translation>
    </message>
    <message>
        <source>A question to talk about</source>
        <translation>Прашање за разговор</translation>
    </message>
    <message>
        <source>The app shows no answer to it.</source>
        <translation>Програмата не покажува одговор.</translation>
    </message>
    <message numerus="yes">
        <source>{value} ({count} time(s))</source>
        <translation>
            <numerusform>{value} ({count} пат)</numerusform>
            <numerusform>{value} ({count} пати)</numerusform>
            <numerusform>{value} ({count} пати)</numerusform>
        </translation>
    </message>
    <message>
        <source>Not favourable: {count} of {all}</source>
        <translation>Неповолни: {count} од {all}</translation>
    </message>
    <message>
        <source>Favourable: {count} of {all}</source>
        <translation>Поволни: {count} од {all}</translation>
    </message>
    <message>
        <source>The condition</source>
        <translation>Условот</translation>
    </message>
    <message>
        <source>The event and the condition</source>
        <translation>Настанот и условот</translation>
    </message>
    <message>
        <source>The condition leaves {count} of {all}.</source>
        <translation>Со условот остануваат {count} од {all}.</translation>
    </message>
    <message>
        <source>It was repeated {count} times. {measure}: {counts}.</source>
        <translation>Повторен е {count} пати. {measure}: {counts}.</translation>
    </message>
    <message>
        <source>Worked out in the lesson</source>
        <translation>Се пресметува на часот</translation>
    </message>
    <message>
        <source>No answer here</source>
        <translation>Тука нема одговор</translation>
    </message>
    <message>
        <source>Usual wrong answer: {answer}</source>
        <translation>Чест погрешен одговор: {answer}</translation>
    </message>
    <message>
        <source>Each class gets its own numbers, until you change this question.</source>
        <translation>Секоја паралелка добива свои броеви, додека не го измениш прашањето.</translation>
    </message>
    <message>
        <source>The app works out: {question}</source>
        <translation>Програмата пресметува: {question}</translation>
    </message>
    <message>
        <source>Your question: {question}</source>
        <translation>Твоето прашање: {question}</translation>
    </message>
    <message>
        <source>For an example game. Offer: {offer}. Closed briefcases: {count}.</source>
        <translation>Пример од една игра. Понуда: {offer}. Затворени кутии: {count}.</translation>
    </message>
    <message>
        <source>For an example game. Offer: {offer}. Left: {amounts}.</source>
        <translation>Пример од една игра. Понуда: {offer}. Остануваат: {amounts}.</translation>
    </message>
    <message>
        <source>For the whole board, before any briefcase is opened.</source>
        <translation>За целата табла, пред да се отвори која било кутија.</translation>
    </message>
    <message>
        <source>The banker offers {amount}.</source>
        <translation>Банкарот нуди {amount}.</translation>
    </message>
    <message>
        <source>For an example game. Each class gets the answer of its own game.</source>
        <translation>Пример од една игра. Секоја паралелка добива одговор за својата игра.</translation>
    </message>
    <message>
        <source>For this position, under the standard rules.</source>
        <translation>За оваа позиција, по стандардните правила.</translation>
    </message>
    <message>
        <source>Advice needs at most {count} closed briefcases: choose offer {number} or later.</source>
        <translation>Совет има за најмногу {count} затворени кутии: избери ја понудата {number} или подоцнежна.</translation>
    </message>
    <message>
        <source>No small amount is left in the example game.</source>
        <translation>Во примерот не останал ниту еден мал износ.</translation>
    </message>
    <message>
        <source>Only zeros are left in the example game.</source>
        <translation>Во примерот останале само нули.</translation>
    </message>
    <message>
        <source>The example game has no two different offers to compare.</source>
        <translation>Во примерот нема две различни понуди за споредба.</translation>
    </message>
    <message>
        <source>The trial has only one value, or too many that tie.</source>
        <translation>Обидот има само една вредност, или премногу еднакво веројатни.</translation>
    </message>
    <message>
        <source>The event is impossible, or too rare to wait for.</source>
        <translation>Настанот е невозможен, или е премногу редок за да се чека.</translation>
    </message>
    <message numerus="yes">
        <source>{count} point(s)</source>
        <translation>
            <numerusform>{count} поен</numerusform>
            <numerusform>{count} поени</numerusform>
            <numerusform>{count} поени</numerusform>
        </translation>
    </message>
    <message>
        <source>This term: {count}</source>
        <translation>Досега: {count}</translation>
    </message>
    <message>
        <source>The expected value at the start</source>
        <translation>Очекуваната вредност на почетокот</translation>
    </message>
    <message>
        <source>Our briefcase held</source>
        <translation>Во нашата кутија имаше</translation>
    </message>
    <message>
        <source>A blue ball is a small amount, and a red one a big amount.</source>
        <translation>Сино топче е мал износ, а црвено е голем износ.</translation>
    </message>
    <message>
        <source>Small amounts left</source>
        <translation>Преостанати мали износи</translation>
    </message>
    <message>
        <source>Briefcases left</source>
        <translation>Преостанати кутии</translation>
    </message>
    <message>
        <source>At least once in n tries: 1 − ({miss})ⁿ</source>
        <translation>Барем еднаш во n обиди: 1 − ({miss})ⁿ</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Обиди</translation>
    </message>
    <message>
        <source>The chance in one trial</source>
        <translation>Веројатноста во еден обид</translation>
    </message>
    <message>
        <source>The first try misses</source>
        <translation>Првиот обид е промашување</translation>
    </message>
    <message>
        <source>The second try hits</source>
        <translation>Вториот обид е погодок</translation>
    </message>
    <message>
        <source>Along a path, multiply</source>
        <translation>По патеката се множи</translation>
    </message>
    <message>
        <source>Tries until it is likely</source>
        <translation>Обиди за шанса над 50&#xa0;%</translation>
    </message>
    <message>
        <source>How many tries make it more likely than not that “{event}” happens at least once?</source>
        <translation>По најмалку колку обиди веројатноста барем еднаш да се случи „{event}“ е поголема од половина?</translation>
    </message>
    <message>
        <source>Average wait</source>
        <translation>Просечно чекање</translation>
    </message>
    <message>
        <source>Chance after five misses</source>
        <translation>Веројатност по пет промашувања</translation>
    </message>
    <message>
        <source>The event “{event}” has failed to happen five times in a row. What is its chance on the next try?</source>
        <translation>Настанот „{event}“ не се случил пет пати по ред. Колкава е неговата веројатност во следниот обид?</translation>
    </message>
    <message>
        <source>The computer made {tries} tries. {cases} came after five misses, and {hits} of those were hits.</source>
        <translation>Компјутерот направи {tries} обиди. По пет промашувања: {cases}. Погодоци меѓу нив: {hits}.</translation>
    </message>
    <message>
        <source>Hits after at least this many misses in a row</source>
        <translation>Погодоци по барем толку промашувања по ред</translation>
    </message>
    <message>
        <source>Earlier tries change nothing, so the chance is that of any one try.</source>
        <translation>Претходните обиди не менуваат ништо, па веројатноста е како во секој друг обид.</translation>
    </message>
    <message>
        <source>Expected in {trials}</source>
        <translation>Се очекува во {trials}</translation>
    </message>
    <message>
        <source>Tries for each hit, in the long run</source>
        <translation>Обиди за еден погодок, на долг рок</translation>
    </message>
    <message>
        <source>Answer for the game that the class has played.</source>
        <translation>Одговори за играта од часот.</translation>
    </message>
    <message>
        <source>Nothing has been opened yet, so use all the amounts of the board.</source>
        <translation>Уште ништо не е отворено, па земи ги сите износи од таблата.</translation>
    </message>
    <message>
        <source>The closed briefcases hold {amounts}.</source>
        <translation>Во затворените кутии има: {amounts}.</translation>
    </message>
    <message>
        <source>Example, not your class’s game: {amounts} are left, and the offer is {offer}.</source>
        <translation>Пример, не играта од часот: останати се {amounts}, а понудата е {offer}.</translation>
    </message>
    <message>
        <source>Example, not your class’s game: the briefcase held {amount}.</source>
        <translation>Пример, не играта од часот: во кутијата имало {amount}.</translation>
    </message>
    <message>
        <source>{offer} (mean {mean})</source>
        <translation>{offer} (средина {mean})</translation>
    </message>
    <message>
        <source>Example, not your class’s game: the offers were {offers}.</source>
        <translation>Пример, не играта од часот: понудите биле {offers}.</translation>
    </message>
    <message>
        <source>Answer for the class’s game, at the offer of round {round}.</source>
        <translation>Одговори за играта на паралелката, кај понудата во рунда {round}.</translation>
    </message>
    <message>
        <source>Briefcases in all: {all}. One is ours, and of the others we open {count}.</source>
        <translation>Вкупно кутии: {all}. Една е наша, а од другите отвораме {count}.</translation>
    </message>
    <message>
        <source>Ways to open, in order</source>
        <translation>Начини на отворање, по ред</translation>
    </message>
    <message>
        <source>In how many ways can they be opened, one after another?</source>
        <translation>На колку начини може да се отворат, една по друга?</translation>
    </message>
    <message>
        <source>The others: {all}. Opened: {count}</source>
        <translation>Другите: {all}. Отворени: {count}</translation>
    </message>
    <message>
        <source>Our briefcase</source>
        <translation>Нашата кутија</translation>
    </message>
    <message>
        <source>Sets of opened briefcases</source>
        <translation>Множества отворени кутии</translation>
    </message>
    <message>
        <source>How many different sets can be opened, if the order does not matter?</source>
        <translation>Колку различни множества кутии може да се отворат, ако редоследот не е важен?</translation>
    </message>
    <message>
        <source>All these are one set</source>
        <translation>Сите овие се едно множество</translation>
    </message>
    <message>
        <source>Chance of this mix</source>
        <translation>Веројатност за токму овие износи</translation>
    </message>
    <message>
        <source>What was the chance of opening exactly this many big and small amounts?</source>
        <translation>Колкава беше веројатноста да отвориме токму толку големи и мали износи?</translation>
    </message>
    <message>
        <source>We opened {k} of the {n} big amounts, and {j} of the {m} small ones.</source>
        <translation>Отворивме {k} од {n} големи износи и {j} од {m} мали.</translation>
    </message>
    <message>
        <source>Amounts from {amount} up are big, and the rest small.</source>
        <translation>Износите од {amount} нагоре се големи, а другите се мали.</translation>
    </message>
    <message>
        <source>Example, not your class’s game: {told}</source>
        <translation>Пример, не играта од часот: {told}</translation>
    </message>
    <message>
        <source>All the amounts of this board are the same.</source>
        <translation>Сите износи на оваа табла се исти.</translation>
    </message>
    <message>
        <source>Big amounts: {all}. Opened: {count}</source>
        <translation>Големи износи: {all}. Отворени: {count}</translation>
    </message>
    <message>
        <source>Small amounts: {all}. Opened: {count}</source>
        <translation>Мали износи: {all}. Отворени: {count}</translation>
    </message>
    <message>
        <source>What the player gains: {gains}.</source>
        <translation>Добивка на играчот: {gains}.</translation>
    </message>
    <message>
        <source>The trial: {apparatus}.</source>
        <translation>Обид: {apparatus}.</translation>
    </message>
    <message>
        <source>In the bag: {parts}.</source>
        <translation>Во вреќичката: {parts}.</translation>
    </message>
    <message>
        <source>Sizes of the sectors: {parts}.</source>
        <translation>Големини на полињата: {parts}.</translation>
    </message>
    <message>
        <source>Weights of the faces: {parts}.</source>
        <translation>Тежини на страните: {parts}.</translation>
    </message>
    <message>
        <source>{title} (with answers)</source>
        <translation>{title} (со одговори)</translation>
    </message>
    <message>
        <source>Where the faces of a die are shown, ring the favourable ones.</source>
        <translation>Каде што е нацртана коцката, заокружи ги поволните броеви.</translation>
    </message>
    <message>
        <source>In a tree, write results in the boxes and chances on the branches.</source>
        <translation>Во дрвото запиши ги исходите во полињата, а веројатностите на гранките.</translation>
    </message>
    <message>
        <source>Where there is a scale, mark your answer on it too.</source>
        <translation>Каде што има скала, означи го одговорот и на неа.</translation>
    </message>
    <message>
        <source>Name:</source>
        <comment>a pupil&apos;s</comment>
        <translation>Име и презиме:</translation>
    </message>
    <message>
        <source>Class:</source>
        <translation>Паралелка:</translation>
    </message>
    <message>
        <source>Date:</source>
        <translation>Датум:</translation>
    </message>
    <message>
        <source>Start on the arrow beside your garage, go round clockwise, and come home to your symbol.</source>
        <translation>Тргни од стрелката до гаражата, оди во насока на часовникот и влези во базата со својот знак.</translation>
    </message>
    <message>
        <source>Nobody is captured on a star.</source>
        <translation>На ѕвезда нема исфрлање.</translation>
    </message>
    <message>
        <source>Pieces to colour and cut out</source>
        <translation>Фигури за боење и сечење</translation>
    </message>
    <message>
        <source>Answer:</source>
        <translation>Одговор:</translation>
    </message>
    <message>
        <source>In this example:</source>
        <translation>Во овој пример:</translation>
    </message>
    <message>
        <source>In every game:</source>
        <translation>Во секоја игра:</translation>
    </message>
    <message>
        <source>The usual wrong answer: {answer}.</source>
        <translation>Чест погрешен одговор: {answer}.</translation>
    </message>
    <message>
        <source>The usual mistake: {mistake}</source>
        <translation>Честа грешка: {mistake}</translation>
    </message>
    <message>
        <source>Cross out each amount as it is opened.</source>
        <translation>Прецртај го секој износ што ќе се отвори.</translation>
    </message>
    <message>
        <source>Amounts are in denars.</source>
        <translation>Износите се во денари.</translation>
    </message>
    <message>
        <source>Amounts are in: {unit}.</source>
        <translation>Износите се во: {unit}.</translation>
    </message>
    <message>
        <source>Amounts opened</source>
        <translation>Отворени износи</translation>
    </message>
    <message>
        <source>How many are left</source>
        <translation>Колку остануваат</translation>
    </message>
    <message>
        <source>My decision</source>
        <translation>Моја одлука</translation>
    </message>
    <message>
        <source>Range</source>
        <comment>of amounts</comment>
        <translation>Ранг</translation>
    </message>
    <message>
        <source>Largest left</source>
        <translation>Најголем преостанат</translation>
    </message>
    <message>
        <source>Big ones left</source>
        <translation>Преостанати големи</translation>
    </message>
    <message>
        <source>Small ones left</source>
        <translation>Преостанати мали</translation>
    </message>
    <message>
        <source>Offer as % of mean</source>
        <translation>Понуда во % од средината</translation>
    </message>
    <message>
        <source>How many beat it</source>
        <translation>Колку се над понудата</translation>
    </message>
    <message>
        <source>Tally marks</source>
        <translation>Цртички</translation>
    </message>
    <message>
        <source>How often</source>
        <translation>Фреквенција</translation>
    </message>
    <message>
        <source>Record your trials here.</source>
        <translation>Запиши ги своите обиди овде.</translation>
    </message>
    <message>
        <source>Team’s points</source>
        <translation>Поени на тимот</translation>
    </message>
    <message>
        <source>Deal in round</source>
        <translation>„Важи“ во рунда</translation>
    </message>
    <message>
        <source>Each prize is the mean of the board, plus the decision, plus luck. The decision is valued as by a neutral player; a cautious one gladly pays something for a sure amount.</source>
        <translation>Секоја добивка е средината на таблата, плус одлуката, плус среќата. Одлуката е вреднувана како за неутрален играч; претпазливиот со задоволство плаќа нешто за сигурен износ.</translation>
    </message>
    <message>
        <source>No hands were counted.</source>
        <translation>Не се броени раце.</translation>
    </message>
    <message>
        <source>{hands} (right)</source>
        <translation>{hands} (точно)</translation>
    </message>
    <message>
        <source>Left:</source>
        <comment>the amounts</comment>
        <translation>Останати:</translation>
    </message>
    <message>
        <source>Offer:</source>
        <translation>Понуда:</translation>
    </message>
    <message>
        <source>Draw the tree:</source>
        <translation>Нацртај го дрвото:</translation>
    </message>
    <message>
        <source>We assume the standard banker makes the later offers.</source>
        <translation>Земаме дека следните понуди ги дава стандардниот банкар.</translation>
    </message>
    <message>
        <source>values x at</source>
        <translation>го цени x со</translation>
    </message>
    <message>
        <source>If you play on</source>
        <translation>Ако продолжиш</translation>
    </message>
    <message>
        <source>Offer: {amount}</source>
        <translation>Понуда: {amount}</translation>
    </message>
    <message>
        <source>Small: under {amount}</source>
        <translation>Мали: под {amount}</translation>
    </message>
    <message>
        <source>Big: from {amount}</source>
        <translation>Големи: од {amount}</translation>
    </message>
    <message>
        <source>Favourable amounts: {amounts}</source>
        <translation>Поволни износи: {amounts}</translation>
    </message>
    <message>
        <source>favourable</source>
        <comment>amounts</comment>
        <translation>поволни</translation>
    </message>
    <message>
        <source>all</source>
        <comment>amounts</comment>
        <translation>сите</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Веројатност</translation>
    </message>
    <message>
        <source>sum</source>
        <comment>of the amounts</comment>
        <translation>збир</translation>
    </message>
    <message>
        <source>count</source>
        <comment>of the amounts</comment>
        <translation>број</translation>
    </message>
    <message>
        <source>Cross out from both ends: one amount is left.</source>
        <translation>Прецртуваме од двата краја: останува еден износ.</translation>
    </message>
    <message>
        <source>The largest minus the smallest.</source>
        <translation>Најголемиот минус најмалиот.</translation>
    </message>
    <message>
        <source>No amount repeats.</source>
        <translation>Ниту еден износ не се повторува.</translation>
    </message>
    <message>
        <source>All the marked amounts</source>
        <translation>Сите означени износи</translation>
    </message>
    <message>
        <source>The most frequent: {count} times.</source>
        <translation>Најчест е: {count} пати.</translation>
    </message>
    <message>
        <source>The offer’s share</source>
        <translation>Удел на понудата</translation>
    </message>
    <message>
        <source>There is no offer right now.</source>
        <translation>Сега нема понуда.</translation>
    </message>
    <message>
        <source>Only zeros are left, so there is no percentage to work out.</source>
        <translation>Останаа само нули, па уделот не може да се пресмета.</translation>
    </message>
    <message>
        <source>The banker has made no offer yet.</source>
        <translation>Банкарот сѐ уште не дал понуда.</translation>
    </message>
    <message>
        <source>Round {round}: offer {offer}, mean {mean}</source>
        <translation>Рунда {round}: понуда {offer}, средина {mean}</translation>
    </message>
    <message>
        <source>How many stopped</source>
        <translation>Колкумина застанаа</translation>
    </message>
    <message>
        <source>Never stopped</source>
        <translation>До крај</translation>
    </message>
    <message>
        <source>Round {round}</source>
        <translation>Рунда {round}</translation>
    </message>
    <message>
        <source>Luck is known only when the game is over.</source>
        <translation>Среќата се знае дури кога ќе заврши играта.</translation>
    </message>
    <message>
        <source>prize = {amount} expected at the start + luck + decision</source>
        <translation>добивка = {amount} очекувани на почеток + среќа + одлука</translation>
    </message>
    <message>
        <source>For a neutral player, the decisions tie and luck did the rest.</source>
        <translation>За неутрален играч одлуките се еднакви; пресуди среќата.</translation>
    </message>
    <message>
        <source>For a neutral player, the richest were luckier, not wiser.</source>
        <translation>За неутрален играч, најбогатите само имаа повеќе среќа.</translation>
    </message>
    <message>
        <source>The main groups, of {count} in all</source>
        <translation>Главните групи, од вкупно {count}</translation>
    </message>
    <message>
        <source>* For a cautious player, this deal was the right one.</source>
        <translation>* За претпазлив играч, ова беше вистинската одлука.</translation>
    </message>
    <message>
        <source>Luck: how far the mean had moved. Decision: offer minus mean.</source>
        <translation>Среќа: колку се поместила средината. Одлука: понуда минус средина.</translation>
    </message>
    <message>
        <source>The best decision for a neutral player also won the most.</source>
        <translation>Најдобрата одлука за неутрален играч донесе и најмногу.</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Одлука</translation>
    </message>
    <message>
        <source>Hoppy</source>
        <translation>Зајко</translation>
    </message>
    <message>
        <source>Skippy</source>
        <translation>Рипко</translation>
    </message>
    <message>
        <source>Fluffy</source>
        <translation>Белка</translation>
    </message>
    <message>
        <source>Nibbles</source>
        <translation>Ушко</translation>
    </message>
    <message>
        <source>Bruno</source>
        <translation>Мечо</translation>
    </message>
    <message>
        <source>Teddy</source>
        <translation>Сивко</translation>
    </message>
    <message>
        <source>Honey</source>
        <translation>Медена</translation>
    </message>
    <message>
        <source>Grumbles</source>
        <translation>Брундо</translation>
    </message>
    <message>
        <source>Foxy</source>
        <translation>Лиса</translation>
    </message>
    <message>
        <source>Sly</source>
        <translation>Итрко</translation>
    </message>
    <message>
        <source>Ginger</source>
        <translation>Златка</translation>
    </message>
    <message>
        <source>Rusty</source>
        <translation>Лиско</translation>
    </message>
    <message>
        <source>Hoot</source>
        <translation>Буфко</translation>
    </message>
    <message>
        <source>Sage</source>
        <translation>Мудрица</translation>
    </message>
    <message>
        <source>Blinky</source>
        <translation>Трепко</translation>
    </message>
    <message>
        <source>Tawny</source>
        <translation>Перка</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>никој</translation>
    </message>
    <message>
        <source>Wins so far</source>
        <translation>Победи досега</translation>
    </message>
    <message>
        <source>This prize is number {place} in the top ten.</source>
        <translation>Оваа добивка е на место {place} меѓу десетте најголеми.</translation>
    </message>
    <message>
        <source>Show the menus</source>
        <translation>Покажи ги менијата</translation>
    </message>
    <message>
        <source>Expected count: {count}</source>
        <translation>Очекуван број: {count}</translation>
    </message>
    <message>
        <source>Most wins in a row</source>
        <translation>Најмногу победи по ред</translation>
    </message>
    <message>
        <source>Accuracy in the last game: {accuracy}.</source>
        <translation>Точност во последната игра: {accuracy}.</translation>
    </message>
    <message>
        <source>Accuracy in the last {count} games: {accuracy}.</source>
        <translation>Точност во последните {count} игри: {accuracy}.</translation>
    </message>
    <message>
        <source>Wins in a row now</source>
        <translation>Победи по ред сега</translation>
    </message>
    <message>
        <source>That is the same as before.</source>
        <translation>Иста е како претходно.</translation>
    </message>
    <message>
        <source>That is up from {accuracy}.</source>
        <translation>Порасна од {accuracy}.</translation>
    </message>
    <message>
        <source>That is down from {accuracy}.</source>
        <translation>Опадна од {accuracy}.</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Никој</translation>
    </message>
    <message>
        <source>What we missed</source>
        <translation>Што згрешивме</translation>
    </message>
    <message>
        <source>Nothing was missed</source>
        <translation>Нема што да се повтори</translation>
    </message>
    <message>
        <source>Most teams knew every answer.</source>
        <translation>Секој одговор го знаеја повеќето тимови.</translation>
    </message>
    <message>
        <source>Play the other {count}</source>
        <translation>Останатите ({count})</translation>
    </message>
    <message>
        <source>Play these again</source>
        <translation>Играј ги пак</translation>
    </message>
    <message>
        <source>{won} of {played}</source>
        <translation>{won} од {played}</translation>
    </message>
    <message>
        <source>Where the big amounts were</source>
        <translation>Каде беа големите износи</translation>
    </message>
    <message>
        <source>There goes the million. I shall sleep well tonight.</source>
        <translation>Отиде милионот. Вечерва ќе спијам како бебе.</translation>
    </message>
    <message>
        <source>The million is gone? Forgive me while I dance.</source>
        <translation>Го нема милионот? Извинете, ќе заиграм едно оро.</translation>
    </message>
    <message>
        <source>Thank you for the million. I was rather fond of it.</source>
        <translation>Фала за милионот. Многу ми беше прираснат за срце.</translation>
    </message>
    <message>
        <source>The top prize is gone. What a pity. For you.</source>
        <translation>Отиде главната награда. Штета. За вас.</translation>
    </message>
    <message>
        <source>The top prize stays with me. It likes it here.</source>
        <translation>Главната награда останува кај мене. Убаво ѝ е тука.</translation>
    </message>
    <message>
        <source>Good day. Let us start with something modest.</source>
        <translation>Добар ден. Да почнеме скромно.</translation>
    </message>
    <message>
        <source>My first offer. Take it, and we both go home early.</source>
        <translation>Прва понуда. Земете ја, па сите порано дома.</translation>
    </message>
    <message>
        <source>My last offer. After this I unplug the phone.</source>
        <translation>Последна понуда. Потоа го исклучувам телефонот.</translation>
    </message>
    <message>
        <source>Two briefcases, one offer. I shall not call again.</source>
        <translation>Две кутии, една понуда. Повеќе не се јавувам.</translation>
    </message>
    <message>
        <source>My last word. Measure twice, cut once.</source>
        <translation>Ова ми е последен збор. Трипати мери, еднаш сечи.</translation>
    </message>
    <message>
        <source>Three times no. Is it something I said?</source>
        <translation>Трипати „не“. Да не ве навредив нешто?</translation>
    </message>
    <message>
        <source>Three refusals. Fourth time lucky?</source>
        <translation>Три одбивања. Можеби четвртпат ќе имам среќа?</translation>
    </message>
    <message>
        <source>Five refusals! Even my cat is less stubborn.</source>
        <translation>Пет одбивања! Тврд орев излеговте.</translation>
    </message>
    <message>
        <source>Five times no. Do you know any other word?</source>
        <translation>Петпати „не“. Знаете ли некој друг збор?</translation>
    </message>
    <message>
        <source>{count} refusals. My hair was thick when we began.</source>
        <translation>{count} одбивања. Кога почнавме, имав коса.</translation>
    </message>
    <message>
        <source>{count} refusals. Think of my telephone bill!</source>
        <translation>{count} одбивања. Знаете ли колкава сметка ќе ми дојде?</translation>
    </message>
    <message>
        <source>Less than last time. I did warn you.</source>
        <translation>Помалку од претходно. Убаво ви реков.</translation>
    </message>
    <message>
        <source>The offer has shrunk. It must have been in the wash.</source>
        <translation>Понудата се собра. Сигурно од перење.</translation>
    </message>
    <message>
        <source>Do you miss my last offer? It does not miss you.</source>
        <translation>Ви недостига претходната понуда? Помина возот.</translation>
    </message>
    <message>
        <source>Prices are falling. How I love this job.</source>
        <translation>Цените паѓаат. Колку си ја сакам работава!</translation>
    </message>
    <message>
        <source>Only small change is left. I can pay from my pocket.</source>
        <translation>Остана само ситно. Ќе платам од џеб.</translation>
    </message>
    <message>
        <source>The big money is gone. I am putting my feet up.</source>
        <translation>Големите пари ги нема. Можам да си сварам кафе.</translation>
    </message>
    <message>
        <source>One big amount is left. A bird in the hand, I say.</source>
        <translation>Остана еден голем износ. Подобро врапче в рака…</translation>
    </message>
    <message>
        <source>Nothing but small amounts! Can you see through lids?</source>
        <translation>Само мали износи! Да не гледате низ капаците?</translation>
    </message>
    <message>
        <source>A whole round without a big one. Who taught you that?</source>
        <translation>Цела рунда без голем износ. Кој ве научи така?</translation>
    </message>
    <message>
        <source>At least twice my last offer. I need to sit down.</source>
        <translation>Барем двојно од претходно. Дајте ми шеќер и вода.</translation>
    </message>
    <message>
        <source>I have doubled it, at least. Do not tell my boss.</source>
        <translation>Најмалку двојно! Само да не чуе директорот.</translation>
    </message>
    <message>
        <source>The top prize is still in play. Is it warm in here?</source>
        <translation>Главната награда е уште во игра. Ми стана жешко.</translation>
    </message>
    <message>
        <source>You still have not opened the top prize. Please do.</source>
        <translation>Уште не ја отворивте главната награда. Ајде, ве молам.</translation>
    </message>
    <message>
        <source>My best offer yet. It hurts to say it.</source>
        <translation>Најдобра понуда досега. Срцево ми се кине.</translation>
    </message>
    <message>
        <source>More than ever. There goes my holiday.</source>
        <translation>Повеќе од кога било. Отиде одморот во Охрид.</translation>
    </message>
    <message>
        <source>A new record. My calculator is smoking.</source>
        <translation>Нов рекорд. Ми прегоре калкулаторот.</translation>
    </message>
    <message>
        <source>I have never offered you this much. Have mercy.</source>
        <translation>Олку досега не сум ви понудил. Имајте милост.</translation>
    </message>
    <message>
        <source>I have done the sums. Twice.</source>
        <translation>Сѐ пресметав. Двапати.</translation>
    </message>
    <message>
        <source>Take your time. I am paid by the hour.</source>
        <translation>Не брзајте. Платен сум на час.</translation>
    </message>
    <message>
        <source>Luck is a guest. Money stays.</source>
        <translation>Среќата е гостинка, а парите се домаќини.</translation>
    </message>
    <message>
        <source>My coffee is getting cold.</source>
        <translation>Ми се лади кафето.</translation>
    </message>
    <message>
        <source>I do not know what is in your briefcase either.</source>
        <translation>Ни јас не знам што има во вашата кутија.</translation>
    </message>
    <message>
        <source>Ask the family. I can wait.</source>
        <translation>Прашајте ги домашните. Ќе почекам.</translation>
    </message>
    <message>
        <source>This is real money. Well, nearly.</source>
        <translation>Ова се вистински пари. Па, речиси.</translation>
    </message>
    <message>
        <source>Everybody right? I need to sit down.</source>
        <translation>Сите точно? Морам да седнам.</translation>
    </message>
    <message>
        <source>Not one mistake. Have you been studying?</source>
        <translation>Ниту една грешка. Да не сте учеле?</translation>
    </message>
    <message>
        <source>I must pay every team. There goes my holiday.</source>
        <translation>Морам да му платам на секој тим. Ми отиде одморот.</translation>
    </message>
    <message>
        <source>Good day. I hear that you know a thing or two.</source>
        <translation>Добар ден. Слушам дека знаете по нешто.</translation>
    </message>
    <message>
        <source>Only one team to pay. How I love this job.</source>
        <translation>Плаќам само на еден тим. Колку ја сакам работава.</translation>
    </message>
    <message>
        <source>One right answer. More such questions, please!</source>
        <translation>Еден точен одговор. Уште вакви прашања, ве молам!</translation>
    </message>
    <message>
        <source>Just one team knew it. I shall sleep well tonight.</source>
        <translation>Само еден тим знаеше. Вечерва ќе спијам мирно.</translation>
    </message>
    <message>
        <source>So many right answers. Who taught you that?</source>
        <translation>Толку точни одговори. Кој ве научи?</translation>
    </message>
    <message>
        <source>Teacher, have you nothing harder?</source>
        <translation>Зар немате некое потешко прашање?</translation>
    </message>
    <message>
        <source>You know too much. It is bad for business.</source>
        <translation>Премногу знаете. Ми ја расипувате работата.</translation>
    </message>
    <message>
        <source>I knew that one too. Honestly.</source>
        <translation>И јас го знаев тоа. Чесен збор.</translation>
    </message>
    <message>
        <source>Ask your team. I can wait.</source>
        <translation>Договорете се во тимот. Ќе почекам.</translation>
    </message>
    <message>
        <source>At school I was best at counting.</source>
        <translation>На училиште најдобро ми одеше броењето.</translation>
    </message>
    <message>
        <source>I would take it. But then, I would say that.</source>
        <translation>Јас би прифатил. Ама кој ме прашува мене.</translation>
    </message>
    <message>
        <source>Briefcases promise. I pay.</source>
        <translation>Кутиите ветуваат, јас плаќам.</translation>
    </message>
    <message>
        <source>It is me again. Did you miss me?</source>
        <translation>Пак сум јас. Ви недостигав ли?</translation>
    </message>
    <message>
        <source>Do not mind my face. It is always like this.</source>
        <translation>Не гледајте ми го лицето. Секогаш е вакво.</translation>
    </message>
    <message>
        <source>Clear accounts make long friendships.</source>
        <translation>Чист есап, долга љубов.</translation>
    </message>
    <message>
        <source>I counted it myself, coin by coin.</source>
        <translation>Сам ги броев, паричка по паричка.</translation>
    </message>
    <message>
        <source>Just say yes. It is a very short word.</source>
        <translation>Само кажете „важи“. Краток збор е.</translation>
    </message>
    <message>
        <source>The safe is open, and there is a draught.</source>
        <translation>Сефот е отворен, а ме фаќа промаја.</translation>
    </message>
    <message>
        <source>Between us: you are my favourite customer.</source>
        <translation>Меѓу нас: вие сте ми омилена муштерија.</translation>
    </message>
    <message>
        <source>I would have paid more now. Thank you for hurrying.</source>
        <translation>Сега ќе платев повеќе. Фала што избрзавте.</translation>
    </message>
    <message>
        <source>Look what a little patience would have brought.</source>
        <translation>Трпение, спасение. Ама доцна е.</translation>
    </message>
    <message>
        <source>There is nothing between these two. Well, I had to try.</source>
        <translation>Меѓу овие две нема ништо. Ама морав да пробам.</translation>
    </message>
    <message>
        <source>More than you took. I shall frame this one.</source>
        <translation>Повеќе отколку што зедовте. Оваа ќе ја врамам.</translation>
    </message>
    <message>
        <source>What a bargain I made with you.</source>
        <translation>Ех, колку евтино поминав со вас.</translation>
    </message>
    <message>
        <source>Now I would pay less. You got away in time.</source>
        <translation>Сега ќе платев помалку. Навреме ми избегавте.</translation>
    </message>
    <message>
        <source>Could I have my money back, please?</source>
        <translation>Може ли да ми ги вратите парите?</translation>
    </message>
    <message>
        <source>I paid you too much. I can see that now.</source>
        <translation>Многу ви платив. Сега ми е јасно.</translation>
    </message>
    <message>
        <source>Had I only waited a little longer.</source>
        <translation>Ех, да почекав уште малку.</translation>
    </message>
    <message>
        <source>The worse of the two. No? I thought not.</source>
        <translation>Полошото од двете. Не? Така и мислев.</translation>
    </message>
    <message>
        <source>Even my cat would refuse this one.</source>
        <translation>Ова и мачката моја би го одбила.</translation>
    </message>
    <message>
        <source>You found the best one for me. How kind!</source>
        <translation>Ми го најдовте најдоброто. Колку љубезно!</translation>
    </message>
    <message>
        <source>We have only just met, and I am bringing gifts.</source>
        <translation>Штотуку се запознавме, а веќе носам подароци.</translation>
    </message>
    <message>
        <source>Hello? Is this the lucky number?</source>
        <translation>Ало? Дали е ова среќниот број?</translation>
    </message>
    <message>
        <source>Banker speaking. Please do not hang up.</source>
        <translation>Банкарот на телефон. Не спуштајте, ве молам.</translation>
    </message>
    <message>
        <source>I put on my best tie for you.</source>
        <translation>За вас ја ставив најубавата вратоврска.</translation>
    </message>
    <message>
        <source>You woke me up. This had better be quick.</source>
        <translation>Ме разбудивте. Ајде да завршиме брзо.</translation>
    </message>
    <message>
        <source>What a fine briefcase. Is it for sale?</source>
        <translation>Каква убава кутија. Се продава ли?</translation>
    </message>
    <message>
        <source>I have a feeling that today is my day.</source>
        <translation>Нешто ми вели дека денес е мојот ден.</translation>
    </message>
    <message>
        <source>My cat told me to start low.</source>
        <translation>Мачката ми рече да почнам со малку.</translation>
    </message>
    <message>
        <source>I am calling between two biscuits.</source>
        <translation>Ви се јавувам меѓу две бисквити.</translation>
    </message>
    <message>
        <source>Welcome! Wipe your feet, and hear my offer.</source>
        <translation>Добре дојдовте! Избришете ги чевлите и чујте ја понудата.</translation>
    </message>
    <message>
        <source>{count} times no. I am keeping count, you know.</source>
        <translation>{count} одбивања. Да знаете, сѐ си запишувам.</translation>
    </message>
    <message>
        <source>It all hangs on one big amount. Careful, now.</source>
        <translation>Сѐ виси на еден голем износ. Полека, да не падне.</translation>
    </message>
    <message>
        <source>Courage is fine, but it does not pay the bills.</source>
        <translation>Убава е храброста, ама леб не купува.</translation>
    </message>
    <message>
        <source>Done! And no taking it back.</source>
        <translation>Договорено! И нема враќање.</translation>
    </message>
    <message>
        <source>Is that all? I am not complaining.</source>
        <translation>Само толку? Не се жалам.</translation>
    </message>
    <message>
        <source>Shake quickly, before you think it over!</source>
        <translation>Дајте рака, пред да се премислите!</translation>
    </message>
    <message>
        <source>Smiling? No, that is just my moustache.</source>
        <translation>Се смеам? Не, такви ми се мустаќите.</translation>
    </message>
    <message>
        <source>A deal is a deal. The briefcase is mine.</source>
        <translation>Договорот е договор. Кутијата е моја.</translation>
    </message>
    <message>
        <source>A firm handshake. I like that.</source>
        <translation>Цврст стисок. Тоа ми се допаѓа.</translation>
    </message>
    <message>
        <source>Agreed! One of us will be sorry.</source>
        <translation>Важи! Некој од нас ќе се кае.</translation>
    </message>
    <message>
        <source>Fair is fair. Now, what did I buy?</source>
        <translation>Чесно е. А што купив сега?</translation>
    </message>
    <message>
        <source>Ouch. You drive a hard bargain.</source>
        <translation>Ох. Вие знаете да се пазарите.</translation>
    </message>
    <message>
        <source>Take it, before I start to cry.</source>
        <translation>Земете, пред да се расплачам.</translation>
    </message>
    <message>
        <source>I was hoping you would say no.</source>
        <translation>Се надевав дека ќе одбиете.</translation>
    </message>
    <message>
        <source>Is that my hand shaking, or yours?</source>
        <translation>Мојата рака ли трепери, или вашата?</translation>
    </message>
    <message>
        <source>I gave you all that for this briefcase?</source>
        <translation>Сето тоа го дадов за ваква кутија?</translation>
    </message>
    <message>
        <source>The worst buy of my life!</source>
        <translation>Полош пазар во животот не сум направил!</translation>
    </message>
    <message>
        <source>Why did I shake that hand? Why?</source>
        <translation>Зошто ви подадов рака? Зошто?</translation>
    </message>
    <message>
        <source>Look what you sold me! Ha ha!</source>
        <translation>Видете што ми продадовте! Ха-ха!</translation>
    </message>
    <message>
        <source>What a briefcase! And now it is mine.</source>
        <translation>Каква кутија! И сега е моја.</translation>
    </message>
    <message>
        <source>Have you any more briefcases to sell?</source>
        <translation>Имате ли уште кутии за продавање?</translation>
    </message>
    <message>
        <source>You should have taken my offer. Ha ha!</source>
        <translation>Требаше да ја земете понудата. Ха-ха!</translation>
    </message>
    <message>
        <source>Thank you for saying no!</source>
        <translation>Ви благодарам што ме одбивте!</translation>
    </message>
    <message>
        <source>Next time, listen to your banker.</source>
        <translation>Другпат слушајте го својот банкар.</translation>
    </message>
    <message>
        <source>I could not fool all of you.</source>
        <translation>Не успеав сите да ве надитрам.</translation>
    </message>
    <message>
        <source>So many against one. It is not fair!</source>
        <translation>Сите на еден. Не е фер!</translation>
    </message>
    <message>
        <source>Somebody here was too clever for me.</source>
        <translation>Некој тука ме надитри.</translation>
    </message>
    <message>
        <source>Well played. How shall I explain this to the bank?</source>
        <translation>Алал да ви е. Како да им објаснам во банка?</translation>
    </message>
    <message>
        <source>You win. I demand a rematch!</source>
        <translation>Победивте. Барам реванш!</translation>
    </message>
    <message>
        <source>Beaten at my own game. Do you want a job?</source>
        <translation>Ме надигравте. Сакате да работите кај мене?</translation>
    </message>
    <message>
        <source>A pleasure doing business. Do come again.</source>
        <translation>Ми беше задоволство. Повелете пак.</translation>
    </message>
    <message>
        <source>This one is mine. The next may be yours.</source>
        <translation>Оваа игра е моја. Следната можеби ќе биде ваша.</translation>
    </message>
    <message>
        <source>Chin up. It happens to the best.</source>
        <translation>Главата горе. Им се случува и на најдобрите.</translation>
    </message>
    <message>
        <source>You need at least two players.</source>
        <translation>Потребни се најмалку двајца играчи.</translation>
    </message>
    <message>
        <source>Clock: {count} min</source>
        <translation>Време: {count} мин.</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Без време</translation>
    </message>
    <message>
        <source>about {count} min</source>
        <translation>околу {count} мин.</translation>
    </message>
    <message>
        <source>{name} to start!</source>
        <translation>Прв потег: {name}!</translation>
    </message>
    <message>
        <source>A tie! Roll again</source>
        <translation>Нерешено! Се фрла повторно</translation>
    </message>
    <message>
        <source>The highest roll starts</source>
        <translation>Почнува кој ќе фрли најмногу</translation>
    </message>
    <message>
        <source>Played</source>
        <comment>move</comment>
        <translation>Одиграно</translation>
    </message>
    <message>
        <source>Better</source>
        <comment>move</comment>
        <translation>Подобро</translation>
    </message>
    <message>
        <source>Blockade</source>
        <translation>Блокада</translation>
    </message>
    <message>
        <source>Pieces move clockwise. Landing on another colour captures.</source>
        <translation>Се оди во насока на часовникот. Кој ќе застане врз туѓа фигура, ја исфрла.</translation>
    </message>
    <message>
        <source>Only a six brings a piece out of the garage.</source>
        <translation>Од гаража се излегува само со шестка.</translation>
    </message>
    <message>
        <source>A piece needs the exact roll for a free place at home, and may jump over others.</source>
        <translation>За слободно поле во базата треба точен број, а фигурите смеат да се прескокнуваат.</translation>
    </message>
    <message>
        <source>One roll only.</source>
        <translation>Само едно фрлање.</translation>
    </message>
    <message>
        <source>Nothing was deleted</source>
        <translation>Ништо не е избришано</translation>
    </message>
    <message>
        <source>One file takes your games, classes, lessons and results to another computer.</source>
        <translation>Една датотека ги пренесува твоите игри, паралелки, часови и резултати на друг компјутер.</translation>
    </message>
    <message>
        <source>&amp;Choose a file…</source>
        <translation>&amp;Избери датотека…</translation>
    </message>
    <message>
        <source>Back up everything</source>
        <translation>Резервна копија од сѐ</translation>
    </message>
    <message>
        <source>Restore from a backup</source>
        <translation>Враќање од резервна копија</translation>
    </message>
    <message>
        <source>Reading “{name}”…</source>
        <translation>Се чита „{name}“…</translation>
    </message>
    <message>
        <source>Nothing was restored</source>
        <translation>Ништо не е вратено</translation>
    </message>
    <message>
        <source>The backup is restored</source>
        <translation>Резервната копија е вратена</translation>
    </message>
    <message>
        <source>Some of your classes, lessons or results may be missing. The backup of {date} can bring them back. It only adds, and changes nothing that is here.</source>
        <translation>Можеби недостигаат некои твои паралелки, часови или резултати. Резервната копија од {date} може да ги врати. Таа само додава, и не менува ништо што е веќе тука.</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Врати</translation>
    </message>
    <message>
        <source>A file was damaged</source>
        <translation>Една датотека беше оштетена</translation>
    </message>
    <message>
        <source>&amp;Do not restore</source>
        <translation>&amp;Не враќај</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>&amp;Подоцна</translation>
    </message>
    <message>
        <source>Igroteka backups (*.json)</source>
        <translation>Резервни копии од Игротека (*.json)</translation>
    </message>
    <message>
        <source>The file holds your pupils’ names and results, and anybody who has it can read them.</source>
        <translation>Во датотеката се имињата и резултатите на твоите ученици, и секој што ја има може да ги прочита.</translation>
    </message>
    <message>
        <source>Games: {count}</source>
        <translation>Игри: {count}</translation>
    </message>
    <message>
        <source>Classes: {count}</source>
        <translation>Паралелки: {count}</translation>
    </message>
    <message>
        <source>People: {count}</source>
        <translation>Лица: {count}</translation>
    </message>
    <message>
        <source>Lessons: {count}</source>
        <translation>Часови: {count}</translation>
    </message>
    <message>
        <source>Results: {count}</source>
        <translation>Резултати: {count}</translation>
    </message>
    <message>
        <source>Boards and trials: {count}</source>
        <translation>Табли и обиди: {count}</translation>
    </message>
    <message>
        <source>Added as a second version: {count}</source>
        <translation>Задржани покрај поинаква верзија што веќе беше тука: {count}</translation>
    </message>
    <message>
        <source>It is not an Igroteka backup.</source>
        <translation>Тоа не е резервна копија од Игротека.</translation>
    </message>
    <message>
        <source>Its games, classes, lessons and results were all here already.</source>
        <translation>Сите игри, паралелки, часови и резултати од неа веќе беа тука.</translation>
    </message>
    <message>
        <source>This was added, and nothing was lost.</source>
        <translation>Додадено е следново, и ништо не е изгубено.</translation>
    </message>
    <message>
        <source>Biased coin</source>
        <translation>Нефер паричка</translation>
    </message>
    <message numerus="yes">
        <source>{count} biased coin(s)</source>
        <translation>
            <numerusform>{count} нефер паричка</numerusform>
            <numerusform>{count} нефер парички</numerusform>
            <numerusform>{count} нефер парички</numerusform>
        </translation>
    </message>
    <message>
        <source>Weights of the sides: {parts}.</source>
        <translation>Тежини на страните: {parts}.</translation>
    </message>
    <message>
        <source>Weight of the side “{name}”</source>
        <translation>Тежина на страната „{name}“</translation>
    </message>
    <message>
        <source>&amp;Sheet</source>
        <translation>&amp;Лист</translation>
    </message>
    <message>
        <source>&amp;Columns</source>
        <translation>&amp;Колони</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Изостави</translation>
    </message>
    <message>
        <source>Column {name}</source>
        <translation>Колона {name}</translation>
    </message>
    <message>
        <source>The workbook has several sheets. Check that this is the right one.</source>
        <translation>Работната книга има повеќе листови. Провери дали е ова вистинскиот.</translation>
    </message>
    <message>
        <source>The list can be read in more than one way. Check this one.</source>
        <translation>Списокот може да се прочита на повеќе начини. Провери го овој.</translation>
    </message>
    <message>
        <source>The file does not say which letters it uses. Check them.</source>
        <translation>Не се знае кодирањето на датотеката. Провери ги буквите.</translation>
    </message>
    <message>
        <source>The question has no text.</source>
        <translation>Прашањето нема текст.</translation>
    </message>
    <message>
        <source>A question can have at most {question} characters.</source>
        <translation>Прашањето може да има најмногу {question} знаци.</translation>
    </message>
    <message>
        <source>The question needs at least two choices.</source>
        <translation>На прашањето му требаат барем два понудени одговори.</translation>
    </message>
    <message>
        <source>One of the choices is empty.</source>
        <translation>Еден од понудените одговори е празен.</translation>
    </message>
    <message>
        <source>A choice can have at most {choice} characters.</source>
        <translation>Понуден одговор може да има најмногу {choice} знаци.</translation>
    </message>
    <message>
        <source>Two of the choices are the same.</source>
        <translation>Два понудени одговори се исти.</translation>
    </message>
    <message>
        <source>No choice is marked as right.</source>
        <translation>Ниту еден одговор не е означен како точен.</translation>
    </message>
    <message>
        <source>Only one of the choices can be right.</source>
        <translation>Само еден од одговорите може да биде точен.</translation>
    </message>
    <message>
        <source>The question has no answer.</source>
        <translation>Прашањето нема одговор.</translation>
    </message>
    <message>
        <source>The answer is not a number.</source>
        <translation>Одговорот не е број.</translation>
    </message>
    <message>
        <source>An answer can have at most {answer} characters.</source>
        <translation>Одговорот може да има најмногу {answer} знаци.</translation>
    </message>
    <message>
        <source>An explanation can have at most {explanation} characters.</source>
        <translation>Објаснувањето може да има најмногу {explanation} знаци.</translation>
    </message>
    <message>
        <source>A text can have at most {lines} lines.</source>
        <translation>Текстот може да има најмногу {lines} реда.</translation>
    </message>
    <message>
        <source>The answer does not fit this kind of question.</source>
        <translation>Одговорот не одговара на овој вид прашање.</translation>
    </message>
    <message>
        <source>Place {place}: {name}, {score}</source>
        <translation>{place}. место: {name}, {score}</translation>
    </message>
    <message>
        <source>The question has a picture.</source>
        <translation>Прашањето има слика.</translation>
    </message>
    <message>
        <source>ABCDEF</source>
        <comment>the letters of six choices</comment>
        <translation>АБВГДЃ</translation>
    </message>
    <message>
        <source>More than one answer is right.</source>
        <translation>Има повеќе точни одговори.</translation>
    </message>
    <message>
        <source>Your own question</source>
        <translation>Твое прашање</translation>
    </message>
    <message>
        <source>Multiple choice</source>
        <translation>Со понудени одговори</translation>
    </message>
    <message>
        <source>True or false</source>
        <translation>Точно или неточно</translation>
    </message>
    <message>
        <source>The answer is a number</source>
        <translation>Одговорот е број</translation>
    </message>
    <message>
        <source>True</source>
        <translation>Точно</translation>
    </message>
    <message>
        <source>False</source>
        <translation>Неточно</translation>
    </message>
    <message>
        <source>No timer</source>
        <translation>Без време</translation>
    </message>
    <message>
        <source>{count} s</source>
        <translation>{count} сек.</translation>
    </message>
    <message>
        <source>Its picture is over the limit of {kilobytes} kB, or of {side} pixels a side.</source>
        <translation>Сликата има повеќе од {kilobytes} kB, или страна подолга од {side} пиксели.</translation>
    </message>
    <message>
        <source>A picture file can be at most {megabytes} MB.</source>
        <translation>Датотеката со слика може да има најмногу {megabytes} MB.</translation>
    </message>
    <message>
        <source>{count} min</source>
        <translation>{count} мин.</translation>
    </message>
    <message>
        <source>Question {number}: {fault}</source>
        <translation>Прашање {number}: {fault}</translation>
    </message>
    <message>
        <source>Its picture is missing from the file.</source>
        <translation>Сликата ја нема во датотеката.</translation>
    </message>
    <message>
        <source>Its picture has been changed or damaged in the file.</source>
        <translation>Сликата во датотеката е изменета или оштетена.</translation>
    </message>
    <message>
        <source>The picture is damaged or cut off.</source>
        <translation>Сликата е оштетена или нецелосна.</translation>
    </message>
    <message>
        <source>HEIC photos cannot be used. Open it and save it as JPEG, or paste a screenshot of it.</source>
        <translation>HEIC-фотографија не може да се користи. Отвори ја и зачувај ја како JPEG, или залепи слика од екранот.</translation>
    </message>
    <message>
        <source>WebP pictures cannot be used. Choose “Copy image” in the browser, and paste it here.</source>
        <translation>WebP-слика не може да се користи. Во прелистувачот избери „Копирај слика“ и залепи ја овде.</translation>
    </message>
    <message>
        <source>A picture must be a PNG or a JPEG.</source>
        <translation>Сликата мора да биде PNG или JPEG.</translation>
    </message>
    <message>
        <source>A picture can have at most {megapixels} megapixels.</source>
        <translation>Сликата може да има најмногу {megapixels} мегапиксели.</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>Број</translation>
    </message>
    <message>
        <source>Open question</source>
        <translation>Отворено прашање</translation>
    </message>
    <message>
        <source>Number of the right choice</source>
        <translation>Број на точниот одговор</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Слика</translation>
    </message>
    <message>
        <source>{title} (answer key)</source>
        <translation>{title} (решенија)</translation>
    </message>
    <message>
        <source>Version {letter}</source>
        <translation>Група {letter}</translation>
    </message>
    <message>
        <source>Code {code}</source>
        <translation>Шифра {code}</translation>
    </message>
    <message>
        <source>The questions cannot be pasted</source>
        <translation>Прашањата не може да се залепат</translation>
    </message>
    <message>
        <source>Lists of questions (*.xlsx *.xls *.ods *.csv *.tsv *.txt)</source>
        <translation>Списоци со прашања (*.xlsx *.xls *.ods *.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>Import questions</source>
        <translation>Увоз на прашања</translation>
    </message>
    <message>
        <source>&amp;Use these questions</source>
        <translation>&amp;Земи ги прашањата</translation>
    </message>
    <message>
        <source>These questions came without their pictures: {texts}</source>
        <translation>Овие прашања се земени без нивните слики: {texts}</translation>
    </message>
    <message>
        <source>Save the workbook as .xlsx and import that, or add the pictures here.</source>
        <translation>Зачувај ја табелата како .xlsx и увези ја пак, или додај ги сликите тука.</translation>
    </message>
    <message>
        <source>Some pictures are left out</source>
        <translation>Некои слики се изоставени</translation>
    </message>
    <message>
        <source>The pictures take more than {limit} MB together.</source>
        <translation>Сликите заедно зафаќаат повеќе од {limit} MB.</translation>
    </message>
    <message>
        <source>Quiz, {day}</source>
        <translation>Квиз, {day}</translation>
    </message>
    <message>
        <source>right choice</source>
        <translation>точен одговор</translation>
    </message>
    <message>
        <source>other kind</source>
        <translation>друг вид</translation>
    </message>
    <message>
        <source>move</source>
        <comment>a question</comment>
        <translation>премести</translation>
    </message>
    <message>
        <source>remove</source>
        <translation>отстрани</translation>
    </message>
    <message>
        <source>new line</source>
        <translation>нов ред</translation>
    </message>
    <message>
        <source>A quiz has at most {limit} questions. This would make {count}.</source>
        <translation>Квизот може да има најмногу {limit} прашања. Вака би имал {count}.</translation>
    </message>
    <message>
        <source>Question {number} is removed. {key} brings it back.</source>
        <translation>Прашањето {number} е отстрането. Со {key} се враќа.</translation>
    </message>
    <message>
        <source>First copy the questions, in a document or a table.</source>
        <translation>Прво копирај ги прашањата од документ или од табела.</translation>
    </message>
    <message>
        <source>That is a lesson, not a quiz. Open it in the classroom.</source>
        <translation>Тоа е час, а не квиз. Отвори го во училницата.</translation>
    </message>
    <message>
        <source>{questions}. How shall we play?</source>
        <translation>{questions}. Како ќе играме?</translation>
    </message>
    <message>
        <source>The banker offers points</source>
        <translation>Банкарот нуди поени</translation>
    </message>
    <message>
        <source>{count} questions at a time</source>
        <translation>По {count} прашања во игра</translation>
    </message>
    <message>
        <source>Needs {count} questions</source>
        <translation>Требаат {count} прашања</translation>
    </message>
    <message>
        <source>Right answers earn turns</source>
        <translation>Кој знае, тој фрла</translation>
    </message>
    <message>
        <source>In {count} teams</source>
        <translation>Во {count} тима</translation>
    </message>
    <message>
        <source>Just the questions</source>
        <translation>Само прашања</translation>
    </message>
    <message>
        <source>A point for each</source>
        <translation>По еден поен за секое</translation>
    </message>
    <message>
        <source>With briefcases</source>
        <translation>Со кутии</translation>
    </message>
    <message>
        <source>With Ludo</source>
        <translation>Со „Не лути се, човече“</translation>
    </message>
    <message>
        <source>Shuffled</source>
        <translation>Измешано</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <comment>a quiz</comment>
        <translation>Измешај</translation>
    </message>
    <message>
        <source>In order</source>
        <translation>По ред</translation>
    </message>
    <message>
        <source>Who plays?</source>
        <translation>Кој игра?</translation>
    </message>
    <message>
        <source>Shuffle the questions</source>
        <translation>Измешај ги прашањата</translation>
    </message>
    <message>
        <source>Shuffle the choices</source>
        <translation>Измешај ги одговорите</translation>
    </message>
    <message>
        <source>Shuffle both</source>
        <translation>Измешај ги и двете</translation>
    </message>
    <message>
        <source>In which order?</source>
        <translation>По кој редослед?</translation>
    </message>
    <message>
        <source>The briefcases need at least {count} questions.</source>
        <translation>За кутиите се потребни барем {count} прашања.</translation>
    </message>
    <message>
        <source>One pupil cannot make two teams.</source>
        <translation>Од еден ученик не може да се направат два тима.</translation>
    </message>
    <message>
        <source>All</source>
        <comment>teams</comment>
        <translation>Сите</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>Играта</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Врати</translation>
    </message>
    <message numerus="yes">
        <source>and {count} more question(s)</source>
        <translation>
            <numerusform>и уште {count} прашање</numerusform>
            <numerusform>и уште {count} прашања</numerusform>
            <numerusform>и уште {count} прашања</numerusform>
        </translation>
    </message>
    <message>
        <source>Right: {right} of {teams}</source>
        <translation>Точно: {right} од {teams}</translation>
    </message>
    <message>
        <source>Who is here?</source>
        <translation>Кој е тука?</translation>
    </message>
    <message>
        <source>{count} briefcases hide {low} to {high}. One will be ours.</source>
        <translation>Кутиите, вкупно {count}, кријат од {low} до {high}. Една ќе биде наша.</translation>
    </message>
    <message>
        <source>We open others. What they hold is not in ours.</source>
        <translation>Отвораме други. Тоа што е во нив не е во нашата.</translation>
    </message>
    <message>
        <source>The banker makes an offer. Take it, or play on.</source>
        <translation>Банкарот дава понуда. Земи ја или продолжи.</translation>
    </message>
    <message>
        <source>Refuse every offer, and you win what is in ours.</source>
        <translation>Кој не прифаќа, го добива тоа што е во нашата.</translation>
    </message>
    <message>
        <source>A six brings a piece out, and you roll again.</source>
        <translation>Со шестка вадиш фигура и фрлаш пак.</translation>
    </message>
    <message>
        <source>A piece moves as far as the die shows.</source>
        <translation>Фигурата оди колку што покажува коцката.</translation>
    </message>
    <message>
        <source>Land on another colour, and it goes back.</source>
        <translation>Застани на туѓа фигура и таа се враќа.</translation>
    </message>
    <message>
        <source>Race round the board and into your home.</source>
        <translation>Обиколи ја таблата и влези во својата база.</translation>
    </message>
    <message>
        <source>The teams play Ludo</source>
        <translation>Тимовите играат „Не лути се“</translation>
    </message>
    <message>
        <source>How our game went</source>
        <translation>Како помина нашата игра</translation>
    </message>
    <message>
        <source>How to play the briefcase game</source>
        <translation>Како се игра со кутиите</translation>
    </message>
    <message>
        <source>How to play Ludo</source>
        <translation>Како се игра „Не лути се“</translation>
    </message>
    <message>
        <source>Four pictures explain the rules. Then the class chooses its briefcase.</source>
        <translation>Четири слики ги објаснуваат правилата. Потоа паралелката ја избира својата кутија.</translation>
    </message>
    <message>
        <source>Four pictures explain the rules.</source>
        <translation>Четири слики ги објаснуваат правилата.</translation>
    </message>
    <message>
        <source>When time is up, or when you say so, the teams play a last round. The leading team earns a point.</source>
        <translation>Кога ќе истечат минутите, или кога ќе кажеш, се игра последниот круг. Тимот што води добива поен.</translation>
    </message>
    <message>
        <source>The class sees how many took the deal in each round and what they won, without names. Ask what was known then, and what was luck.</source>
        <translation>Паралелката гледа колкумина прифатиле во секоја рунда и што добиле, без имиња. Прашај што се знаело тогаш, а што било среќа.</translation>
    </message>
    <message>
        <source>Took the deal? Guess: next offer over {offer}?</source>
        <translation>Ако прифати, погоди: следна понуда над {offer}?</translation>
    </message>
    <message>
        <source>Next offer over {offer}?</source>
        <translation>Следната, над {offer}?</translation>
    </message>
    <message>
        <source>Higher: {teams}.</source>
        <translation>Повеќе: {teams}.</translation>
    </message>
    <message>
        <source>Lower: {teams}.</source>
        <translation>Помалку: {teams}.</translation>
    </message>
    <message>
        <source>No team guessed this offer.</source>
        <translation>Ниеден тим не ја погоди оваа понуда.</translation>
    </message>
    <message>
        <source>A point for a right guess: {teams}.</source>
        <translation>Поен за погодок: {teams}.</translation>
    </message>
    <message>
        <source>A point for the lead: {teams}</source>
        <translation>Поен за водство: {teams}</translation>
    </message>
    <message>
        <source>Move to team {number}</source>
        <translation>Премести во тим {number}</translation>
    </message>
    <message>
        <source>Name of team {number}</source>
        <translation>Име на тимот {number}</translation>
    </message>
    <message>
        <source>Teams in {name}</source>
        <translation>Тимовите на {name}</translation>
    </message>
    <message>
        <source>Two teams cannot have the same name: {texts}</source>
        <translation>Два тима не може да имаат исто име: {texts}</translation>
    </message>
    <message>
        <source>&amp;Points since {day}</source>
        <translation>&amp;Поени од {day}</translation>
    </message>
    <message>
        <source>Add up the &amp;points of a term</source>
        <translation>Собирај &amp;поени низ полугодието</translation>
    </message>
    <message>
        <source>Drag a pupil, or tap one and then a team’s number or another pupil.</source>
        <translation>Повлечи ученик, или допри го, па број на тим или друг ученик.</translation>
    </message>
    <message>
        <source>A team keeps its points when its pupils are moved or drawn again.</source>
        <translation>Тимот ги задржува поените и по преместување или нова ждрепка.</translation>
    </message>
    <message>
        <source>Choose one of these.</source>
        <translation>Избери едно од овие.</translation>
    </message>
    <message>
        <source>Right: {share}</source>
        <translation>Точно: {share}</translation>
    </message>
    <message>
        <source>Not marked yet</source>
        <translation>Сѐ уште непроверено</translation>
    </message>
    <message>
        <source>Who was wrong?</source>
        <translation>Кој згреши?</translation>
    </message>
    <message>
        <source>Only you should see pupils’ marks. Stop presenting, and try again.</source>
        <translation>Ознаките за учениците се само за тебе. Прекини ја проекцијата, па обиди се пак.</translation>
    </message>
    <message>
        <source>Only you should see pupils’ marks. Turn mirroring off, and try again.</source>
        <translation>Ознаките за учениците се само за тебе. Исклучи го пресликувањето на екранот, па обиди се пак.</translation>
    </message>
    <message>
        <source>The class can see this screen</source>
        <translation>Учениците го гледаат овој екран</translation>
    </message>
    <message>
        <source>Understood</source>
        <translation>Разбрале</translation>
    </message>
    <message>
        <source>Lessons and quizzes</source>
        <translation>Часови и квизови</translation>
    </message>
    <message>
        <source>Teams {numbers}</source>
        <translation>Тимови {numbers}</translation>
    </message>
    <message>
        <source>Change a name or a face</source>
        <translation>Смени име или лик</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Нов играч</translation>
    </message>
    <message>
        <source>There is already a player called {name}.</source>
        <translation>Веќе има играч со име {name}.</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Гостин</translation>
    </message>
    <message>
        <source>Toddler</source>
        <translation>Бебе</translation>
    </message>
    <message>
        <source>Girl with pigtails</source>
        <translation>Девојче со кикички</translation>
    </message>
    <message>
        <source>Boy in a cap</source>
        <translation>Момче со качкет</translation>
    </message>
    <message>
        <source>Girl with two buns</source>
        <translation>Девојче со две пунџи</translation>
    </message>
    <message>
        <source>Boy with freckles</source>
        <translation>Момче со пеги</translation>
    </message>
    <message>
        <source>Teenager with a ponytail</source>
        <translation>Тинејџерка со коњско опавче</translation>
    </message>
    <message>
        <source>Teenager with headphones</source>
        <translation>Тинејџер со слушалки</translation>
    </message>
    <message>
        <source>Woman with glasses</source>
        <translation>Жена со очила</translation>
    </message>
    <message>
        <source>Woman with long hair</source>
        <translation>Жена со долга коса</translation>
    </message>
    <message>
        <source>Woman in a headscarf</source>
        <translation>Жена со шамија</translation>
    </message>
    <message>
        <source>Man with curly hair</source>
        <translation>Маж со кадрава коса</translation>
    </message>
    <message>
        <source>Man with a moustache</source>
        <translation>Маж со мустаќи</translation>
    </message>
    <message>
        <source>Man with a beard</source>
        <translation>Маж со брада</translation>
    </message>
    <message>
        <source>Grandmother with a bun</source>
        <translation>Баба со пунџа</translation>
    </message>
    <message>
        <source>Grandmother with curls</source>
        <translation>Баба со кадрици</translation>
    </message>
    <message>
        <source>Grandfather with glasses</source>
        <translation>Дедо со очила</translation>
    </message>
    <message>
        <source>Grandfather in a cap</source>
        <translation>Дедо со качкет</translation>
    </message>
    <message>
        <source>Child in a bobble hat</source>
        <translation>Дете со зимска капа</translation>
    </message>
    <message>
        <source>Wins: {count}</source>
        <translation>Победи: {count}</translation>
    </message>
    <message numerus="yes">
        <source>{count} piece(s) at home</source>
        <translation>
            <numerusform>{count} фигура во база</numerusform>
            <numerusform>{count} фигури во база</numerusform>
            <numerusform>{count} фигури во база</numerusform>
        </translation>
    </message>
    <message>
        <source>The helper shows: {move}</source>
        <translation>Помошникот покажува: {move}</translation>
    </message>
    <message>
        <source>Parade</source>
        <translation>Парада</translation>
    </message>
    <message>
        <source>On the doorstep</source>
        <translation>На прагот</translation>
    </message>
    <message>
        <source>Boomerang</source>
        <translation>Бумеранг</translation>
    </message>
    <message>
        <source>Hand in hand</source>
        <translation>Рака под рака</translation>
    </message>
    <message>
        <source>First one home</source>
        <translation>Прво место</translation>
    </message>
    <message>
        <source>On a roll</source>
        <translation>Жешка коцка</translation>
    </message>
    <message>
        <source>Clean sweep</source>
        <translation>Големата метла</translation>
    </message>
    <message>
        <source>By a whisker</source>
        <translation>За влакно</translation>
    </message>
    <message>
        <source>The tortoise</source>
        <translation>Желката</translation>
    </message>
    <message>
        <source>Wiser than the owl</source>
        <translation>Помудро од бувот</translation>
    </message>
    <message>
        <source>Not a scratch</source>
        <translation>Без гребнатинка</translation>
    </message>
    <message>
        <source>Skittles</source>
        <translation>Куглање</translation>
    </message>
    <message>
        <source>The banker weeps</source>
        <translation>Банкарот плаче</translation>
    </message>
    <message>
        <source>Light touch</source>
        <translation>Лесна рака</translation>
    </message>
    <message>
        <source>Star of the party</source>
        <translation>Ѕвезда на забавата</translation>
    </message>
    <message>
        <source>Lucky swap</source>
        <translation>Среќна замена</translation>
    </message>
    <message>
        <source>Perfect timing</source>
        <translation>Во вистински миг</translation>
    </message>
    <message>
        <source>Nerves of steel</source>
        <translation>Челични нерви</translation>
    </message>
    <message>
        <source>Jackpot</source>
        <translation>Главна награда</translation>
    </message>
    <message>
        <source>Sharp eye</source>
        <translation>Остро око</translation>
    </message>
    <message>
        <source>Now I know</source>
        <translation>Сега знам</translation>
    </message>
    <message>
        <source>The last piece</source>
        <translation>Последното делче</translation>
    </message>
    <message>
        <source>First rung</source>
        <translation>Прво скалило</translation>
    </message>
    <message>
        <source>The summit</source>
        <translation>Врвот</translation>
    </message>
    <message>
        <source>Win a game of Ludo.</source>
        <translation>Победи во „Не лути се, човече“.</translation>
    </message>
    <message>
        <source>Roll three sixes in a row with the die on the screen.</source>
        <translation>Фрли три шестки по ред со коцката на екранот.</translation>
    </message>
    <message>
        <source>Have all four of your pieces on the track at once.</source>
        <translation>Извади ги сите четири фигури на патеката.</translation>
    </message>
    <message>
        <source>Capture a piece on the last square before its home.</source>
        <translation>Исфрли фигура од последното поле пред нејзината база.</translation>
    </message>
    <message>
        <source>Lose a piece, and capture the piece that did it in your next turn.</source>
        <translation>Исфрли ја веднаш, во следниот потег, фигурата што те исфрлила.</translation>
    </message>
    <message>
        <source>Win a game of Ludo as a pair.</source>
        <translation>Победи во пар во „Не лути се, човече“.</translation>
    </message>
    <message>
        <source>Capture fifteen pieces in one game.</source>
        <translation>Исфрли петнаесет фигури во една игра.</translation>
    </message>
    <message>
        <source>Win after being a whole lap behind all the others.</source>
        <translation>Победи откако сите други ќе ти избегаат за цел круг.</translation>
    </message>
    <message>
        <source>Capture three pieces in one turn.</source>
        <translation>Исфрли три фигури во еден потег.</translation>
    </message>
    <message>
        <source>Win the best prize in a briefcase game with three or more players.</source>
        <translation>Освој повеќе од сите други со кутиите, во игра со најмалку тројца.</translation>
    </message>
    <message>
        <source>Solve a puzzle made from one of your own mistakes.</source>
        <translation>Реши загатка направена од твоја грешка.</translation>
    </message>
    <message>
        <source>Win while an opponent is one roll from winning.</source>
        <translation>Победи кога на противникот му треба само уште едно фрлање.</translation>
    </message>
    <message>
        <source>Win a whole game against an owl, without help.</source>
        <translation>Победи го бувот во цела игра, без помош.</translation>
    </message>
    <message>
        <source>Win a whole game without losing a piece, and without help.</source>
        <translation>Победи во цела игра без помош и без да ти исфрлат фигура.</translation>
    </message>
    <message>
        <source>Sell your briefcase for a thousand times what it holds.</source>
        <translation>Прифати понуда илјада пати поголема од износот во твојата кутија.</translation>
    </message>
    <message>
        <source>Open five briefcases in a row from the lower half of the amounts.</source>
        <translation>Отвори пет кутии по ред со износи од помалата половина.</translation>
    </message>
    <message>
        <source>Swap at the end, and get the better briefcase.</source>
        <translation>Замени ја кутијата на крајот и добиј ја подобрата.</translation>
    </message>
    <message>
        <source>Take the game’s best offer, for more than your briefcase holds, and open the rest.</source>
        <translation>Прифати ја најдобрата од сите понуди за кутија што вреди помалку и отвори ги другите.</translation>
    </message>
    <message>
        <source>Refuse every offer, and win more than the best of them.</source>
        <translation>Одбиј ги сите понуди и освој повеќе од најдобрата.</translation>
    </message>
    <message>
        <source>Hold the top prize to the very end.</source>
        <translation>Задржи ја најголемата награда до самиот крај.</translation>
    </message>
    <message>
        <source>Solve ten puzzles at the first try.</source>
        <translation>Реши десет загатки од прв обид.</translation>
    </message>
    <message>
        <source>Solve fifty puzzles at the first try.</source>
        <translation>Реши педесет загатки од прв обид.</translation>
    </message>
    <message>
        <source>Beat the first character on the ladder.</source>
        <translation>Победи го првиот лик на скалата.</translation>
    </message>
    <message>
        <source>Beat every character on the ladder.</source>
        <translation>Победи ги сите ликови на скалата.</translation>
    </message>
    <message>
        <source>Plain die</source>
        <translation>Обична коцка</translation>
    </message>
    <message>
        <source>Ladybird die</source>
        <translation>Коцка бубамара</translation>
    </message>
    <message>
        <source>Die with hearts</source>
        <translation>Коцка со срца</translation>
    </message>
    <message>
        <source>Die with stars</source>
        <translation>Коцка со ѕвезди</translation>
    </message>
    <message>
        <source>Golden die</source>
        <translation>Златна коцка</translation>
    </message>
    <message>
        <source>Wooden table</source>
        <translation>Дрвена маса</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>Ливада</translation>
    </message>
    <message>
        <source>Beach</source>
        <translation>Плажа</translation>
    </message>
    <message>
        <source>Outer space</source>
        <translation>Вселена</translation>
    </message>
    <message>
        <source>I never think. I just hop! Shall we race?</source>
        <translation>Јас никогаш не мислам. Само рипам! Ќе се тркаме?</translation>
    </message>
    <message>
        <source>I won? How did I do that?</source>
        <translation>Победив? Како ми успеа?</translation>
    </message>
    <message>
        <source>Oops! I was looking at a butterfly.</source>
        <translation>Упс! Се загледав во една пеперутка.</translation>
    </message>
    <message>
        <source>Hop, hop, hooray! Race me again!</source>
        <translation>Хоп, хоп, ура! Ајде пак да се тркаме!</translation>
    </message>
    <message>
        <source>You are so fast! Now go and find my brother.</source>
        <translation>Леле, како трчаш! Сега најди го брат ми.</translation>
    </message>
    <message>
        <source>Please don’t catch me. I’ll hide on a star!</source>
        <translation>Те молам, не исфрлај ме. Ќе се скријам на ѕвезда!</translation>
    </message>
    <message>
        <source>Is it over? Can I open my eyes?</source>
        <translation>Заврши ли? Може да ги отворам очите?</translation>
    </message>
    <message>
        <source>Eek! My ears are still shaking.</source>
        <translation>Леле! Уште ми се тресат ушите.</translation>
    </message>
    <message>
        <source>That wasn’t scary at all. Let’s play again!</source>
        <translation>Воопшто не беше страшно. Ајде пак!</translation>
    </message>
    <message>
        <source>I want to be as brave as you. Even with bears!</source>
        <translation>Сакам да бидам храбар како тебе. Дури и со мечки!</translation>
    </message>
    <message>
        <source>Yawn… One little game, and then a nap.</source>
        <translation>Ааах… Една мала игра, па на спиење.</translation>
    </message>
    <message>
        <source>I won, or am I dreaming?</source>
        <translation>Победив, или сонувам?</translation>
    </message>
    <message>
        <source>I only shut my eyes for a moment!</source>
        <translation>Само за миг ги затворив очите!</translation>
    </message>
    <message>
        <source>Good night! Wake me when you want another go.</source>
        <translation>Добра ноќ! Разбуди ме кога ќе сакаш пак.</translation>
    </message>
    <message>
        <source>Now I’m wide awake! You play really well.</source>
        <translation>Е, сега се расонив! Многу добро играш.</translation>
    </message>
    <message>
        <source>I’m hungry, and your pieces look like sweets!</source>
        <translation>Гладен сум, а твоите фигури личат на бонбони!</translation>
    </message>
    <message>
        <source>Yum! That was as sweet as honey.</source>
        <translation>Мљац! Ова беше слатко како мед.</translation>
    </message>
    <message>
        <source>I can’t think on an empty tummy.</source>
        <translation>Не можам да мислам со празен стомак.</translation>
    </message>
    <message>
        <source>Have some honey, and then try again.</source>
        <translation>Касни малку мед, па обиди се пак.</translation>
    </message>
    <message>
        <source>You beat us both! My last jar of honey is yours.</source>
        <translation>Нѐ победи двајцата! Последната тегла мед е твоја.</translation>
    </message>
    <message>
        <source>I have a secret plan. You’ll never get past me!</source>
        <translation>Имам таен план. Нема да поминеш покрај мене!</translation>
    </message>
    <message>
        <source>Hee, hee! All part of my plan.</source>
        <translation>Хи, хи! Сѐ оди по мојот план.</translation>
    </message>
    <message>
        <source>Hmm. That was not in the plan.</source>
        <translation>Хм. Ова не беше во планот.</translation>
    </message>
    <message>
        <source>Here is my secret: stay behind my pieces, not in front!</source>
        <translation>Еве ја тајната: стој зад моите фигури, а не пред нив!</translation>
    </message>
    <message>
        <source>You outfoxed a fox! Don’t tell anybody.</source>
        <translation>Надитри лисица! Не кажувај никому.</translation>
    </message>
    <message>
        <source>My sister and I are the stars here. Bring a friend!</source>
        <translation>Тука ѕвезди сме сестра ми и јас. Доведи другар!</translation>
    </message>
    <message>
        <source>Thank you, thank you! Clap for us, please.</source>
        <translation>Благодарам, благодарам! Еден аплауз за нас.</translation>
    </message>
    <message>
        <source>The sun was in my eyes!</source>
        <translation>Сонцето ми светеше в очи!</translation>
    </message>
    <message>
        <source>What a show! Come and play it with us again.</source>
        <translation>Каква претстава! Дојди пак да ја одиграме.</translation>
    </message>
    <message>
        <source>Bravo! Today you two are the stars.</source>
        <translation>Браво! Денес ѕвезди сте вие двајца.</translation>
    </message>
    <message>
        <source>I count stars all night. Even my board is a star!</source>
        <translation>Цела ноќ бројам ѕвезди. И таблата ми е ѕвезда!</translation>
    </message>
    <message>
        <source>Just as I worked it out.</source>
        <translation>Токму како што пресметав.</translation>
    </message>
    <message>
        <source>Wait, let me count that again…</source>
        <translation>Чекај, да пребројам уште еднаш…</translation>
    </message>
    <message>
        <source>Even I need lucky dice. Next time they may be yours.</source>
        <translation>И мене ми треба среќа. Следниот пат може да е твоја.</translation>
    </message>
    <message>
        <source>I have found a new star: you! Only Grandpa is left.</source>
        <translation>Открив нова ѕвезда: тебе! Остана уште дедо.</translation>
    </message>
    <message>
        <source>I have played for a hundred years. Show me what you know.</source>
        <translation>Играм веќе сто години. Покажи ми што знаеш.</translation>
    </message>
    <message>
        <source>Slowly, my friend. Look at every piece first.</source>
        <translation>Полека, полека. Прво погледни ја секоја фигура.</translation>
    </message>
    <message>
        <source>Hoo! I have not seen that in years.</source>
        <translation>Ху! Ова со години не сум го видел.</translation>
    </message>
    <message>
        <source>I lost a thousand games before I grew wise. Come again.</source>
        <translation>Изгубив илјада игри додека станав мудар. Дојди пак.</translation>
    </message>
    <message>
        <source>I have nothing left to teach you. You are the champion!</source>
        <translation>Немам веќе што да те научам. Врвот е твој!</translation>
    </message>
    <message>
        <source>{name}: “{words}”</source>
        <translation>{name}: „{words}“</translation>
    </message>
    <message>
        <source>Get two pieces home first.</source>
        <translation>Внеси две фигури во базата пред противникот.</translation>
    </message>
    <message>
        <source>Nobody can be captured on a star.</source>
        <translation>На ѕвезда никој не може да те исфрли.</translation>
    </message>
    <message>
        <source>Capture a piece or get one home, and you roll again.</source>
        <translation>Ако исфрлиш фигура или влезеш во базата, фрлаш пак.</translation>
    </message>
    <message>
        <source>You play against two, and must beat them both.</source>
        <translation>Играш против двајца и треба да ги победиш двајцата.</translation>
    </message>
    <message>
        <source>Two pieces of one colour on a square block the way.</source>
        <translation>Две фигури од иста боја на едно поле го затвораат патот.</translation>
    </message>
    <message>
        <source>Two against two: the bear is your partner.</source>
        <translation>Двајца на двајца: мечето игра со тебе.</translation>
    </message>
    <message>
        <source>You play on the board with six arms.</source>
        <translation>Играш на таблата со шест краци.</translation>
    </message>
    <message>
        <source>All four pieces must get home.</source>
        <translation>Сите четири фигури треба да влезат во базата.</translation>
    </message>
    <message>
        <source>Win two games, without hints or Undo.</source>
        <translation>Победи во две игри, без совети и без враќање потези.</translation>
    </message>
    <message>
        <source>You win the match!</source>
        <translation>Натпреварот е твој!</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>Не овој пат</translation>
    </message>
    <message>
        <source>First to two wins</source>
        <translation>Се игра до две победи</translation>
    </message>
    <message>
        <source>Games won: {won}. Games lost: {lost}.</source>
        <translation>Добиени игри: {won}. Изгубени игри: {lost}.</translation>
    </message>
    <message>
        <source>Rung {number}: {name}. You have won here.</source>
        <translation>Скалило {number}: {name}. Тука имаш победа.</translation>
    </message>
    <message>
        <source>Rung {number}: {name}. You are here.</source>
        <translation>Скалило {number}: {name}. Ти си тука.</translation>
    </message>
    <message>
        <source>Rung {number}: {name}</source>
        <translation>Скалило {number}: {name}</translation>
    </message>
    <message>
        <source>Today’s puzzle</source>
        <translation>Денешната загатка</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Решена</translation>
    </message>
    <message>
        <source>More puzzles</source>
        <translation>Уште загатки</translation>
    </message>
    <message>
        <source>Solved: {count}</source>
        <translation>Решени: {count}</translation>
    </message>
    <message>
        <source>My die</source>
        <translation>Мојата коцка</translation>
    </message>
    <message>
        <source>My wins</source>
        <translation>Мои победи</translation>
    </message>
    <message>
        <source>Solve today’s puzzle.</source>
        <translation>Реши ја денешната загатка.</translation>
    </message>
    <message>
        <source>Your next goal</source>
        <translation>Твојата следна цел</translation>
    </message>
    <message>
        <source>{name} dares you to a match of Ludo!</source>
        <translation>{name} те предизвикува на натпревар!</translation>
    </message>
    <message>
        <source>Solve {count} puzzles.</source>
        <translation>Реши {count} загатки.</translation>
    </message>
    <message>
        <source>Your next trophy: {name}</source>
        <translation>Твојот следен трофеј: {name}</translation>
    </message>
    <message>
        <source>From your own game</source>
        <translation>Од твоја игра</translation>
    </message>
    <message>
        <source>Puzzles: level {level}</source>
        <translation>Загатки: ниво {level}</translation>
    </message>
    <message>
        <source>That’s right!</source>
        <translation>Точно!</translation>
    </message>
    <message>
        <source>Good try!</source>
        <translation>Добар обид!</translation>
    </message>
    <message>
        <source>Which piece is the best one to move?</source>
        <translation>Која фигура е најдобро да ја поместиш?</translation>
    </message>
    <message>
        <source>This offer is worth taking.</source>
        <translation>Оваа понуда вреди да се земе.</translation>
    </message>
    <message>
        <source>Here it is better to play on.</source>
        <translation>Тука е подобро да продолжиш.</translation>
    </message>
    <message>
        <source>Every closed briefcase holds more than my offer.</source>
        <translation>Во секоја затворена кутија има повеќе од мојата понуда.</translation>
    </message>
    <message>
        <source>Every closed briefcase holds less than my offer.</source>
        <translation>Во секоја затворена кутија има помалку од мојата понуда.</translation>
    </message>
    <message>
        <source>There is more in {more} of the {all} closed briefcases.</source>
        <translation>Во {more} од {all} затворени кутии има повеќе.</translation>
    </message>
    <message>
        <source>There is less in {less} of the {all} closed briefcases.</source>
        <translation>Во {less} од {all} затворени кутии има помалку.</translation>
    </message>
    <message>
        <source>I was stingy: the briefcases hold about {mean} on average.</source>
        <translation>Бев скржав: просекот во кутиите е околу {mean}.</translation>
    </message>
    <message>
        <source>I was generous: the briefcases hold only about {mean} on average.</source>
        <translation>Бев дарежлив: просекот во кутиите е само околу {mean}.</translation>
    </message>
    <message>
        <source>Prize {number}</source>
        <translation>Награда {number}</translation>
    </message>
    <message>
        <source>Amount {number}</source>
        <translation>Износ {number}</translation>
    </message>
    <message>
        <source>Type a job, then Enter</source>
        <translation>Напиши обврска, па Enter</translation>
    </message>
    <message>
        <source>Type a prize, then Enter</source>
        <translation>Напиши награда, па Enter</translation>
    </message>
    <message>
        <source>The hardest job</source>
        <translation>Најтешката обврска</translation>
    </message>
    <message>
        <source>The worst prize</source>
        <translation>Најслабата награда</translation>
    </message>
    <message>
        <source>The easiest job</source>
        <translation>Најлесната обврска</translation>
    </message>
    <message>
        <source>The best prize</source>
        <translation>Најдобрата награда</translation>
    </message>
    <message>
        <source>New trophy for {name}: {trophy}.</source>
        <translation>Нов трофеј за {name}: {trophy}.</translation>
    </message>
    <message>
        <source>You also get: {look}.</source>
        <translation>Со него добиваш: {look}.</translation>
    </message>
    <message>
        <source>New trophy</source>
        <translation>Нов трофеј</translation>
    </message>
    <message>
        <source>My die and my table</source>
        <translation>Мојата коцка и мојата маса</translation>
    </message>
    <message>
        <source>Who is the best?</source>
        <translation>Кој води?</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>Кој игра?</translation>
    </message>
    <message>
        <source>Pick a face, and win trophies!</source>
        <translation>Избери лик и освојувај трофеи!</translation>
    </message>
    <message>
        <source>Trophies</source>
        <translation>Трофеи</translation>
    </message>
    <message>
        <source>It comes with a gift: {name}.</source>
        <translation>Со него добиваш и подарок: {name}.</translation>
    </message>
    <message>
        <source>You have it.</source>
        <translation>Го имаш.</translation>
    </message>
    <message>
        <source>Not yet.</source>
        <translation>Сѐ уште не.</translation>
    </message>
    <message>
        <source>This is the one you play with.</source>
        <translation>Со ова играш „Не лути се, човече“.</translation>
    </message>
    <message>
        <source>Choose it, and it is yours.</source>
        <translation>Избери, и твое е.</translation>
    </message>
    <message>
        <source>To get it: {task}</source>
        <translation>Како се добива: {task}</translation>
    </message>
    <message>
        <source>Type a chance, such as 1/4, 0.25 or 25%.</source>
        <translation>Внеси веројатност, на пример 1/4, 0,25 или 25&#xa0;%.</translation>
    </message>
    <message>
        <source>“{text}” is not a chance. Type it as 1/4, 0.25 or 25%.</source>
        <translation>„{text}“ не е веројатност. Внеси ја како 1/4, 0,25 или 25&#xa0;%.</translation>
    </message>
    <message>
        <source>{text} is more than 1. For a percentage, type {text}%.</source>
        <translation>{text} е повеќе од 1. За процент внеси {text}&#xa0;%.</translation>
    </message>
    <message>
        <source>{text} can be read in two ways. Type a fraction, such as 1/4.</source>
        <translation>{text} може да се прочита на два начина. Внеси дропка, на пример 1/4.</translation>
    </message>
    <message>
        <source>{text} is too small: a chance cannot be less than 0.</source>
        <translation>{text} е помалку од 0, а веројатноста не може да биде.</translation>
    </message>
    <message>
        <source>{text} is too large: a chance cannot be more than 1.</source>
        <translation>{text} е повеќе од 1, а веројатноста не може да биде.</translation>
    </message>
    <message>
        <source>{text} has too many digits. A chance goes down to millionths.</source>
        <translation>{text} има премногу цифри. Веројатноста оди најмногу до милионити делови.</translation>
    </message>
    <message>
        <source>The number of pupils must be a whole number from {least} to {most}.</source>
        <translation>Бројот на ученици мора да биде цел број од {least} до {most}.</translation>
    </message>
    <message>
        <source>Shared birthdays</source>
        <translation>Ист роденден</translation>
    </message>
    <message numerus="yes">
        <source>A class has {count} pupil(s).</source>
        <translation>
            <numerusform>Во една паралелка има {count} ученик.</numerusform>
            <numerusform>Во една паралелка има {count} ученици.</numerusform>
            <numerusform>Во една паралелка има {count} ученици.</numerusform>
        </translation>
    </message>
    <message>
        <source>at least two pupils share a birthday</source>
        <translation>барем двајца ученици имаат ист роденден</translation>
    </message>
    <message>
        <source>Birthdays</source>
        <translation>Родендени</translation>
    </message>
    <message>
        <source>By the size of the class</source>
        <translation>Според бројот на ученици</translation>
    </message>
    <message>
        <source>A shared birthday is the opposite event:</source>
        <translation>Ист роденден е спротивниот настан:</translation>
    </message>
    <message>
        <source>The chance of a shared birthday</source>
        <translation>Веројатност за ист роденден</translation>
    </message>
    <message>
        <source>Pupils in the class</source>
        <translation>Ученици во паралелката</translation>
    </message>
    <message>
        <source>all different</source>
        <translation>сите различни</translation>
    </message>
    <message>
        <source>All 365 birthdays are equally likely.</source>
        <translation>Секој од 365-те дена е еднакво веројатен за роденден.</translation>
    </message>
    <message>
        <source>some are the same</source>
        <translation>има исти</translation>
    </message>
    <message>
        <source>The product</source>
        <translation>Производот</translation>
    </message>
    <message>
        <source>All birthdays are different if nobody’s falls on a day already taken:</source>
        <translation>Сите родендени се различни ако секој ученик ги одбегне веќе зафатените денови:</translation>
    </message>
    <message>
        <source>no condition</source>
        <translation>без услов</translation>
    </message>
    <message>
        <source>Give each group a name.</source>
        <translation>Дај ѝ име на секоја група.</translation>
    </message>
    <message>
        <source>The two groups need different names.</source>
        <translation>Двете групи треба да имаат различни имиња.</translation>
    </message>
    <message numerus="yes">
        <source>Type {count} more count(s), such as {names}.</source>
        <translation>
            <numerusform>Внеси уште {count} број, на пример {names}.</numerusform>
            <numerusform>Внеси уште {count} броја, на пример {names}.</numerusform>
            <numerusform>Внеси уште {count} броја, на пример {names}.</numerusform>
        </translation>
    </message>
    <message>
        <source>If everybody is in a group, type 0 for {name}.</source>
        <translation>Ако секој е во некоја група, внеси 0 за {name}.</translation>
    </message>
    <message>
        <source>Type a number for {name}, so that the shares can be counted.</source>
        <translation>Внеси број за {name}, за да се пресметаат деловите.</translation>
    </message>
    <message>
        <source>{share} of {total} is not a whole number.</source>
        <translation>{share} од {total} не е цел број.</translation>
    </message>
    <message>
        <source>{name} must be a whole number from 0 to {most}, or a share such as 40%.</source>
        <translation>{name} мора да биде цел број од 0 до {most} или дел, како 40&#xa0;%.</translation>
    </message>
    <message>
        <source>If {others}, then {name} cannot be {typed}: the overlap would not be a whole number.</source>
        <translation>Ако {others}, тогаш {name} не може да биде {typed}: во пресекот би имало половинка.</translation>
    </message>
    <message>
        <source>If {others}, then {name} must be {least}, not {typed}.</source>
        <translation>Ако {others}, тогаш {name} мора да биде {least}, а не {typed}.</translation>
    </message>
    <message>
        <source>If {others}, then {name} must be at least {least}, not {typed}.</source>
        <translation>Ако {others}, тогаш {name} мора да биде најмалку {least}, а не {typed}.</translation>
    </message>
    <message>
        <source>If {others}, then {name} can be at most {most}, not {typed}.</source>
        <translation>Ако {others}, тогаш {name} може да биде најмногу {most}, а не {typed}.</translation>
    </message>
    <message>
        <source>“{label}”</source>
        <translation>„{label}“</translation>
    </message>
    <message>
        <source>Some pupils are asked which games they play.</source>
        <translation>Прашавме група ученици кои игри ги играат.</translation>
    </message>
    <message>
        <source>play</source>
        <comment>they</comment>
        <translation>играат</translation>
    </message>
    <message>
        <source>football</source>
        <translation>фудбал</translation>
    </message>
    <message>
        <source>chess</source>
        <translation>шах</translation>
    </message>
    <message>
        <source>Some pupils are asked which languages they learn.</source>
        <translation>Прашавме група ученици кои јазици ги учат.</translation>
    </message>
    <message>
        <source>learn</source>
        <comment>they</comment>
        <translation>учат</translation>
    </message>
    <message>
        <source>German</source>
        <comment>they learn it</comment>
        <translation>германски</translation>
    </message>
    <message>
        <source>French</source>
        <comment>they learn it</comment>
        <translation>француски</translation>
    </message>
    <message>
        <source>Some neighbours are asked about their pets.</source>
        <translation>Ги прашавме соседите кои миленици ги чуваат.</translation>
    </message>
    <message>
        <source>keep</source>
        <comment>they, of pets</comment>
        <translation>чуваат</translation>
    </message>
    <message>
        <source>dogs</source>
        <translation>кучиња</translation>
    </message>
    <message>
        <source>cats</source>
        <translation>мачки</translation>
    </message>
    <message>
        <source>A shop notes what its customers buy one morning.</source>
        <translation>Една продавница бележи што купуваат утринските купувачи.</translation>
    </message>
    <message>
        <source>buy</source>
        <comment>they</comment>
        <translation>купуваат</translation>
    </message>
    <message>
        <source>bread</source>
        <translation>леб</translation>
    </message>
    <message>
        <source>milk</source>
        <translation>млеко</translation>
    </message>
    <message>
        <source>{verb} both {a} and {b}</source>
        <translation>{verb} и {a} и {b}</translation>
    </message>
    <message>
        <source>{verb} neither {a} nor {b}</source>
        <translation>не {verb} ни {a} ни {b}</translation>
    </message>
    <message>
        <source>{verb} {a} or {b} or both</source>
        <translation>{verb} {a} или {b} или и двете</translation>
    </message>
    <message>
        <source>{verb} either {a} or {b}, but not both</source>
        <translation>{verb} или {a} или {b}, но не и двете</translation>
    </message>
    <message>
        <source>{verb} {a}</source>
        <translation>{verb} {a}</translation>
    </message>
    <message>
        <source>{verb} {a} but not {b}</source>
        <translation>{verb} {a}, но не и {b}</translation>
    </message>
    <message>
        <source>do not {verb} {a}</source>
        <translation>не {verb} {a}</translation>
    </message>
    <message>
        <source>Two groups</source>
        <translation>Две групи</translation>
    </message>
    <message>
        <source>Pupils who play football, chess or both</source>
        <translation>Ученици што играат фудбал, шах или и двете</translation>
    </message>
    <message>
        <source>There are {count} of them in all.</source>
        <translation>Ги има {count} вкупно.</translation>
    </message>
    <message>
        <source>{label} is not true</source>
        <translation>не важи {label}</translation>
    </message>
    <message>
        <source>{label} is true</source>
        <translation>важи {label}</translation>
    </message>
    <message>
        <source>The one picked</source>
        <translation>Избраниот</translation>
    </message>
    <message>
        <source>only {label}</source>
        <translation>само {label}</translation>
    </message>
    <message>
        <source>both</source>
        <comment>groups</comment>
        <translation>и двете</translation>
    </message>
    <message>
        <source>neither</source>
        <comment>group</comment>
        <translation>ниту едно</translation>
    </message>
    <message>
        <source>The counts contradict each other.</source>
        <translation>Броевите си противречат.</translation>
    </message>
    <message>
        <source>There are not enough counts to fill in the diagram.</source>
        <translation>Нема доволно броеви за да се пополни дијаграмот.</translation>
    </message>
    <message>
        <source>There is nobody to pick, as every count is 0.</source>
        <translation>Нема кого да избереме, зашто сите броеви се 0.</translation>
    </message>
    <message>
        <source>Nobody meets this condition, so it cannot be given.</source>
        <translation>Никој не го исполнува овој услов, па не може да биде даден.</translation>
    </message>
    <message>
        <source>Venn diagram</source>
        <translation>Венов дијаграм</translation>
    </message>
    <message>
        <source>Independent?</source>
        <translation>Независни?</translation>
    </message>
    <message>
        <source>A missing count of two groups</source>
        <translation>Непознат број кај две групи</translation>
    </message>
    <message>
        <source>How many {do}?</source>
        <translation>Колку {do}?</translation>
    </message>
    <message>
        <source>How many are in this group: {group}?</source>
        <translation>Колку има во оваа група: {group}?</translation>
    </message>
    <message>
        <source>A chance from a Venn diagram</source>
        <translation>Веројатност од Венов дијаграм</translation>
    </message>
    <message>
        <source>One is picked at random. What is the chance of this: {event}?</source>
        <translation>Избираме случајно. Колкава е веројатноста за ова: {event}?</translation>
    </message>
    <message>
        <source>We pick one at random. What is the chance of getting one of those who {do}?</source>
        <translation>Случајно избираме еден. Колкава е веројатноста да е од оние што {do}?</translation>
    </message>
    <message>
        <source>We pick at random among those who {known}. What is the chance of getting one of those who {do}?</source>
        <translation>Случајно избираме еден од оние што {known}. Колкава е веројатноста да е и меѓу оние што {do}?</translation>
    </message>
    <message>
        <source>A: captures</source>
        <translation>A: исфрла</translation>
    </message>
    <message>
        <source>B: gets home</source>
        <translation>B: во база</translation>
    </message>
    <message>
        <source>Sort the six faces into the diagram.</source>
        <translation>Распореди ги шесте броја од коцката во дијаграмот.</translation>
    </message>
    <message>
        <source>Capturing or getting home</source>
        <translation>Исфрлање или влегување во базата</translation>
    </message>
    <message>
        <source>{player} is to roll. What is the chance of being able to capture or to get a piece home?</source>
        <translation>{player} фрла. Колкава е веројатноста да може да исфрли фигура или да внесе фигура во базата?</translation>
    </message>
    <message>
        <source>Getting home, given a capture</source>
        <translation>Во база, ако исфрла</translation>
    </message>
    <message>
        <source>{player} has rolled, and can capture. What is the chance that the same roll could get a piece home?</source>
        <translation>{player} фрли и може да исфрли фигура. Колкава е веројатноста со истиот број да може да влезе во база?</translation>
    </message>
    <message>
        <source>No face captures in this position.</source>
        <translation>Во оваа позиција ниеден број не исфрла фигура.</translation>
    </message>
    <message>
        <source>Type a whole number, such as 5.</source>
        <translation>Внеси цел број, на пример 5.</translation>
    </message>
    <message>
        <source>“{text}” is not a whole number of 0 or more.</source>
        <translation>„{text}“ не е цел број од 0 нагоре.</translation>
    </message>
    <message>
        <source>That chance needs a committee from two groups or more.</source>
        <translation>За таа веројатност треба комисија од две или повеќе групи.</translation>
    </message>
    <message>
        <source>That chance needs a code in which symbols may repeat.</source>
        <translation>За таа веројатност треба шифра во која знаците може да се повторуваат.</translation>
    </message>
    <message>
        <source>Mean:</source>
        <comment>of the binomial</comment>
        <translation>Просек:</translation>
    </message>
    <message>
        <source>Choose the places of the k successes, and multiply along the path</source>
        <translation>Ги бираме местата на k-те успеси и множиме по патеката</translation>
    </message>
    <message>
        <source>Put the numbers in</source>
        <translation>Ги заменуваме броевите</translation>
    </message>
    <message>
        <source>Take the opposite event from 1</source>
        <translation>Од 1 ја одземаме спротивната веројатност</translation>
    </message>
    <message>
        <source>Add the event’s bars</source>
        <translation>Ги собираме столбовите на настанот</translation>
    </message>
    <message>
        <source>The product rule: each choice goes with every other</source>
        <translation>Правило на производ: секој избор оди со секој друг</translation>
    </message>
    <message>
        <source>Combinations: the order does not matter, so divide by the k! orders</source>
        <translation>Комбинации: редоследот не е важен, па делиме со k! редоследи</translation>
    </message>
    <message>
        <source>Variations with repetition: every place has all the choices</source>
        <translation>Варијации со повторување: секое место ги има сите избори</translation>
    </message>
    <message>
        <source>Permutations: each place has one choice fewer</source>
        <translation>Пермутации: секое следно место има еден избор помалку</translation>
    </message>
    <message>
        <source>Variations without repetition: each place has one choice fewer</source>
        <translation>Варијации без повторување: секое место има еден избор помалку</translation>
    </message>
    <message>
        <source>Choices for each place</source>
        <translation>Избори за секое место</translation>
    </message>
    <message>
        <source>Numbered from {first} to {last}</source>
        <translation>Означени со броеви од {first} до {last}</translation>
    </message>
    <message>
        <source>In all: {count}</source>
        <translation>Вкупно: {count}</translation>
    </message>
    <message>
        <source>… and {count} more</source>
        <translation>… и уште {count}</translation>
    </message>
    <message>
        <source>Favourable outcomes</source>
        <translation>Поволни исходи</translation>
    </message>
    <message>
        <source>All outcomes, equally likely</source>
        <translation>Сите исходи, еднакво веројатни</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>Пребројување</translation>
    </message>
    <message>
        <source>Committees, orders and codes</source>
        <translation>Комисии, редоследи и шифри</translation>
    </message>
    <message>
        <source>How many selections?</source>
        <translation>Колку избори има?</translation>
    </message>
    <message>
        <source>How many orders?</source>
        <translation>Колку редоследи има?</translation>
    </message>
    <message>
        <source>How many ways to choose?</source>
        <translation>На колку начини може да се избере?</translation>
    </message>
    <message>
        <source>How many codes?</source>
        <translation>Колку шифри има?</translation>
    </message>
    <message>
        <source>We put {n} different books in a row on a shelf.</source>
        <translation>На полица редиме {n} различни книги.</translation>
    </message>
    <message>
        <source>{taken} of {size}</source>
        <translation>{taken} од {size}</translation>
    </message>
    <message>
        <source>We choose {groups}. The order does not matter.</source>
        <translation>Бираме {groups}. Редоследот не е важен.</translation>
    </message>
    <message>
        <source>We put {groups} in order.</source>
        <translation>Подредуваме {groups}.</translation>
    </message>
    <message>
        <source>We take one from each group: {groups}.</source>
        <translation>Земаме по едно од секоја група: {groups}.</translation>
    </message>
    <message>
        <source>a random selection includes {first}</source>
        <translation>случаен избор содржи {first}</translation>
    </message>
    <message>
        <source>a random pick begins with {first}</source>
        <translation>случаен избор почнува со {first}</translation>
    </message>
    <message>
        <source>For a code we choose symbols: {groups}. They may repeat.</source>
        <translation>За шифра бираме знаци: {groups}. Може да се повторуваат.</translation>
    </message>
    <message>
        <source>For a code we choose symbols: {groups}. None repeats.</source>
        <translation>За шифра бираме знаци: {groups}. Ниеден не се повторува.</translation>
    </message>
    <message>
        <source>we pick exactly {one}</source>
        <translation>случаен избор дава токму {one}</translation>
    </message>
    <message>
        <source>a random code repeats no symbol</source>
        <translation>во случајна шифра ниеден знак не се повторува</translation>
    </message>
    <message>
        <source>a random selection from all has exactly this many from each group</source>
        <translation>случаен избор од сите има токму толку од секоја група</translation>
    </message>
    <message>
        <source>favourable</source>
        <comment>an outcome</comment>
        <translation>поволен</translation>
    </message>
    <message>
        <source>not favourable</source>
        <translation>неповолен</translation>
    </message>
    <message>
        <source>A group has from {first} to {second} to choose from.</source>
        <translation>Во една група може да има од {first} до {second}.</translation>
    </message>
    <message>
        <source>You cannot take {first} from {second}, as nothing is taken twice.</source>
        <translation>Не може да се земат {first} од {second}, зашто ништо не се зема двапати.</translation>
    </message>
    <message>
        <source>Take at least one.</source>
        <translation>Земи барем едно.</translation>
    </message>
    <message>
        <source>At most {first} can be taken in all.</source>
        <translation>Вкупно може да се земат најмногу {first}.</translation>
    </message>
    <message>
        <source>The count</source>
        <translation>Пребројување</translation>
    </message>
    <message>
        <source>The list</source>
        <translation>Список</translation>
    </message>
    <message>
        <source>From count to chance</source>
        <translation>Од број до веројатност</translation>
    </message>
    <message>
        <source>pupils</source>
        <translation>ученици</translation>
    </message>
    <message>
        <source>A team of {k} is chosen from {n} pupils.</source>
        <translation>Од {n} ученици се бира тим со {k} члена.</translation>
    </message>
    <message>
        <source>toppings</source>
        <translation>додатоци</translation>
    </message>
    <message>
        <source>A pizza gets {k} different toppings, out of {n} on the menu.</source>
        <translation>За пица се бираат {k} различни додатоци, од {n} на менито.</translation>
    </message>
    <message>
        <source>briefcases</source>
        <translation>кутии</translation>
    </message>
    <message>
        <source>Of {n} closed briefcases, {k} are opened at once.</source>
        <translation>Од {n} затворени кутии, {k} се отвораат одеднаш.</translation>
    </message>
    <message>
        <source>rolls</source>
        <translation>фрлања</translation>
    </message>
    <message>
        <source>Of {n} rolls of a die, {k} are picked to be the sixes.</source>
        <translation>Од {n} фрлања на коцка се бираат {k} во кои ќе падне шестка.</translation>
    </message>
    <message>
        <source>girls</source>
        <translation>девојчиња</translation>
    </message>
    <message>
        <source>boys</source>
        <translation>момчиња</translation>
    </message>
    <message>
        <source>A committee has {k} of the {n} girls and {j} of the {m} boys.</source>
        <translation>За комисија бираме {k} од {n} девојчиња и {j} од {m} момчиња.</translation>
    </message>
    <message>
        <source>red balls</source>
        <translation>црвени топчиња</translation>
    </message>
    <message>
        <source>blue balls</source>
        <translation>сини топчиња</translation>
    </message>
    <message>
        <source>From a bag we take {k} of the {n} red balls and {j} of the {m} blue ones, at once.</source>
        <translation>Од вреќичка одеднаш вадиме {k} од {n} црвени топчиња и {j} од {m} сини.</translation>
    </message>
    <message>
        <source>runners</source>
        <translation>тркачи</translation>
    </message>
    <message>
        <source>A race has {n} runners. The first {k} places are written down in order.</source>
        <translation>Во трка има {n} тркачи. Првите {k} места се запишуваат по ред.</translation>
    </message>
    <message>
        <source>books</source>
        <translation>книги</translation>
    </message>
    <message>
        <source>Of {n} different books, {k} are put in a row on a shelf.</source>
        <translation>Од {n} различни книги, {k} се редат на полица.</translation>
    </message>
    <message>
        <source>digits</source>
        <translation>цифри</translation>
    </message>
    <message>
        <source>A lock has {k} wheels, each with {n} digits.</source>
        <translation>Катанец има {k} тркалца, секое со по {n} цифри.</translation>
    </message>
    <message>
        <source>letters</source>
        <translation>букви</translation>
    </message>
    <message>
        <source>A password has {k} different letters, chosen from {n}.</source>
        <translation>Лозинка има {k} различни букви, избрани од {n}.</translation>
    </message>
    <message>
        <source>shirts</source>
        <translation>кошули</translation>
    </message>
    <message>
        <source>trousers</source>
        <translation>панталони</translation>
    </message>
    <message>
        <source>Luka wears one of his {n} shirts and one of his {m} pairs of trousers.</source>
        <translation>Лука облекува една од своите {n} кошули и еден од своите {m} пара панталони.</translation>
    </message>
    <message>
        <source>soups</source>
        <translation>супи</translation>
    </message>
    <message>
        <source>main dishes</source>
        <translation>главни јадења</translation>
    </message>
    <message>
        <source>desserts</source>
        <translation>десерти</translation>
    </message>
    <message>
        <source>A lunch is one of {n} soups, one of {m} main dishes and one of {l} desserts.</source>
        <translation>За ручек се бира една од {n} супи, едно од {m} главни јадења и еден од {l} десерти.</translation>
    </message>
    <message>
        <source>Repeated tries</source>
        <translation>Повторени обиди</translation>
    </message>
    <message>
        <source>3 heads in 5 tosses; 8 hits in 10 shots</source>
        <translation>3 глави во 5 фрлања; 8 погодоци од 10</translation>
    </message>
    <message>
        <source>{counted} is exactly {count}</source>
        <translation>{counted} е точно {count}</translation>
    </message>
    <message>
        <source>{counted} is at least {count}</source>
        <translation>{counted} е најмалку {count}</translation>
    </message>
    <message>
        <source>{counted} is at most {count}</source>
        <translation>{counted} е најмногу {count}</translation>
    </message>
    <message>
        <source>{counted} is from {count} to {up_to}, inclusive</source>
        <translation>{counted} е од {count} до {up_to}, вклучително</translation>
    </message>
    <message>
        <source>Successes ({success})</source>
        <translation>Успеси ({success})</translation>
    </message>
    <message>
        <source>Successes</source>
        <translation>Успеси</translation>
    </message>
    <message>
        <source>The number of tries goes from {first} to {second}.</source>
        <translation>Бројот на повторувања е од {first} до {second}.</translation>
    </message>
    <message>
        <source>The chance must be more than 0 and less than 1, or every try ends the same way.</source>
        <translation>Веројатноста мора да е поголема од 0 и помала од 1, инаку секој обид завршува исто.</translation>
    </message>
    <message>
        <source>There cannot be more successes than tries: {first} is more than {second}.</source>
        <translation>Не може да има повеќе успеси од повторувања: {first} е повеќе од {second}.</translation>
    </message>
    <message>
        <source>Type the smaller number first: {second}, then {first}.</source>
        <translation>Прво внеси го помалиот број: {second}, па {first}.</translation>
    </message>
    <message>
        <source>The formula</source>
        <translation>Формула</translation>
    </message>
    <message>
        <source>A die is rolled {n} times. The chance of a six is {p}.</source>
        <translation>Коцка се фрла {n} пати. Веројатноста за шестка е {p}.</translation>
    </message>
    <message>
        <source>a six</source>
        <translation>шестка</translation>
    </message>
    <message>
        <source>the number of sixes</source>
        <translation>бројот на шестки</translation>
    </message>
    <message>
        <source>The distribution</source>
        <translation>Биномна распределба</translation>
    </message>
    <message>
        <source>A biased coin is tossed {n} times. The chance of heads is {p}.</source>
        <translation>Нефер паричка се фрла {n} пати. Веројатноста за глава е {p}.</translation>
    </message>
    <message>
        <source>the number of heads</source>
        <translation>бројот на глави</translation>
    </message>
    <message>
        <source>Ana takes {n} free throws. She scores each with a chance of {p}.</source>
        <translation>Ана изведува слободно фрлање {n} пати. Секој пат погодува со веројатност {p}.</translation>
    </message>
    <message>
        <source>a basket</source>
        <translation>кош</translation>
    </message>
    <message>
        <source>the number of baskets</source>
        <translation>бројот на кошеви</translation>
    </message>
    <message>
        <source>We sow {n} seeds. Each sprouts with a chance of {p}.</source>
        <translation>Посеани семки: {n}. Секоја никнува со веројатност {p}.</translation>
    </message>
    <message>
        <source>a sprout</source>
        <translation>никната семка</translation>
    </message>
    <message>
        <source>the number of sprouts</source>
        <translation>бројот на никнати семки</translation>
    </message>
    <message>
        <source>Arben guesses at {n} questions. Each guess is right with a chance of {p}.</source>
        <translation>На тест Арбен {n} пати одговара на среќа. Секој одговор е точен со веројатност {p}.</translation>
    </message>
    <message>
        <source>a right answer</source>
        <translation>точен одговор</translation>
    </message>
    <message>
        <source>the number of right answers</source>
        <translation>бројот на точни одговори</translation>
    </message>
    <message>
        <source>Independent tries: {n}. The chance of a success in each is {p}.</source>
        <translation>Независни повторувања: {n}. Веројатноста за успех во секое е {p}.</translation>
    </message>
    <message>
        <source>Independent tries: {n}. The chance of “{success}” in each is {p}.</source>
        <translation>Независни повторувања: {n}. Веројатноста за „{success}“ во секое е {p}.</translation>
    </message>
    <message>
        <source>the number of successes</source>
        <translation>бројот на успеси</translation>
    </message>
    <message>
        <source>Number of possibilities</source>
        <translation>Број на можности</translation>
    </message>
    <message>
        <source>How many different possibilities are there?</source>
        <translation>Колку различни можности има?</translation>
    </message>
    <message>
        <source>Chance by counting</source>
        <translation>Веројатност со пребројување</translation>
    </message>
    <message>
        <source>If that is done at random, what is the chance that a given one is chosen?</source>
        <translation>Ако се бира случајно, колкава е веројатноста во изборот да влезе еден однапред посочен?</translation>
    </message>
    <message>
        <source>What is the chance of guessing the result in one try?</source>
        <translation>Колкава е веројатноста исходот да се погоди од прв обид?</translation>
    </message>
    <message>
        <source>If that is done at random, what is the chance that a given one is first?</source>
        <translation>Ако се бира случајно, колкава е веројатноста прв да биде еден однапред посочен?</translation>
    </message>
    <message>
        <source>If the code is random, what is the chance that no symbol repeats?</source>
        <translation>Ако шифрата е случајна, колкава е веројатноста ниеден знак да не се повтори?</translation>
    </message>
    <message>
        <source>What is the chance of exactly this mix, if we draw at random from all together?</source>
        <translation>Колкава е веројатноста за токму овој состав, ако се бира случајно од сите заедно?</translation>
    </message>
    <message>
        <source>Binomial chance</source>
        <translation>Биномна веројатност</translation>
    </message>
    <message>
        <source>What is the chance that {event}?</source>
        <comment>a number of successes</comment>
        <translation>Колкава е веројатноста дека {event}?</translation>
    </message>
    <message>
        <source>Mean number of successes</source>
        <translation>Просечен број успеси</translation>
    </message>
    <message>
        <source>What is {counted} on average?</source>
        <translation>Колкав е {counted} во просек?</translation>
    </message>
    <message>
        <source>The banker knows where it is, and opens an empty one of the other two.</source>
        <translation>Банкарот знае каде е, и од другите две отвора една празна.</translation>
    </message>
    <message>
        <source>The banker does not know where it is, and opens one of the other two.</source>
        <translation>Банкарот не знае каде е, и отвора една од другите две.</translation>
    </message>
    <message>
        <source>One of three briefcases holds a prize, and we choose one.</source>
        <translation>Во една од три кутии има награда, а ние избираме една.</translation>
    </message>
    <message>
        <source>We may then stay with ours, or swap.</source>
        <translation>Потоа може да ја задржиме нашата или да ја замениме.</translation>
    </message>
    <message>
        <source>swapping wins</source>
        <translation>со замена добиваме</translation>
    </message>
    <message>
        <source>the opened briefcase is empty</source>
        <translation>отворената кутија е празна</translation>
    </message>
    <message>
        <source>staying wins</source>
        <translation>без замена добиваме</translation>
    </message>
    <message>
        <source>the prize is opened</source>
        <translation>отворена е наградата</translation>
    </message>
    <message>
        <source>We chose {chosen}, the banker opened {opened}, and the prize was in {prize}.</source>
        <translation>Ја избравме кутијата {chosen}, банкарот ја отвори кутијата {opened}, а наградата беше во кутијата {prize}.</translation>
    </message>
    <message>
        <source>Case by case</source>
        <translation>Случај по случај</translation>
    </message>
    <message>
        <source>If we stay</source>
        <translation>Ако задржиме</translation>
    </message>
    <message>
        <source>The banker opens</source>
        <translation>Банкарот отвора</translation>
    </message>
    <message>
        <source>If we swap</source>
        <translation>Ако замениме</translation>
    </message>
    <message>
        <source>Prize in {prize}, the banker opens {opened}: {result}</source>
        <translation>Наградата е во {prize}, банкарот отвора {opened}: {result}</translation>
    </message>
    <message>
        <source>Where the prize is</source>
        <translation>Каде е наградата</translation>
    </message>
    <message>
        <source>We choose briefcase 1. These cases are equally likely.</source>
        <translation>Ја избираме кутијата 1. Овие случаи се еднакво веројатни.</translation>
    </message>
    <message>
        <source>{first} or {second}</source>
        <translation>{first} или {second}</translation>
    </message>
    <message>
        <source>ill</source>
        <translation>болен</translation>
    </message>
    <message>
        <source>healthy</source>
        <translation>здрав</translation>
    </message>
    <message>
        <source>positive</source>
        <comment>a medical test</comment>
        <translation>позитивен</translation>
    </message>
    <message>
        <source>negative</source>
        <comment>a medical test</comment>
        <translation>негативен</translation>
    </message>
    <message>
        <source>spam</source>
        <translation>спам</translation>
    </message>
    <message>
        <source>not spam</source>
        <translation>не е спам</translation>
    </message>
    <message>
        <source>blocked</source>
        <comment>a message</comment>
        <translation>блокирана</translation>
    </message>
    <message>
        <source>delivered</source>
        <comment>a message</comment>
        <translation>испорачана</translation>
    </message>
    <message>
        <source>faulty</source>
        <comment>a phone</comment>
        <translation>неисправен</translation>
    </message>
    <message>
        <source>working</source>
        <comment>a phone</comment>
        <translation>исправен</translation>
    </message>
    <message>
        <source>rejected</source>
        <comment>a phone</comment>
        <translation>отфрлен</translation>
    </message>
    <message>
        <source>passed</source>
        <comment>a phone</comment>
        <translation>прифатен</translation>
    </message>
    <message>
        <source>the largest</source>
        <comment>amount</comment>
        <translation>најголемиот</translation>
    </message>
    <message>
        <source>a smaller one</source>
        <comment>amount</comment>
        <translation>помал</translation>
    </message>
    <message>
        <source>beep</source>
        <translation>свири</translation>
    </message>
    <message>
        <source>no beep</source>
        <translation>не свири</translation>
    </message>
    <message>
        <source>A medical test</source>
        <translation>Медицински тест</translation>
    </message>
    <message>
        <source>An illness affects {rate} of people. A test is positive for {found} of ill people, and for {false} of healthy people.</source>
        <translation>Од една болест боледуваат {rate} од луѓето. Тестот е позитивен кај {found} од болните и кај {false} од здравите.</translation>
    </message>
    <message>
        <source>{count} people are tested. How many positive tests do you expect?</source>
        <translation>Се тестираат {count} луѓе. Колку позитивни тестови очекуваш?</translation>
    </message>
    <message>
        <source>the person is ill</source>
        <translation>лицето е болно</translation>
    </message>
    <message>
        <source>the person is healthy</source>
        <translation>лицето е здраво</translation>
    </message>
    <message>
        <source>the test is positive</source>
        <translation>тестот е позитивен</translation>
    </message>
    <message>
        <source>the test is negative</source>
        <translation>тестот е негативен</translation>
    </message>
    <message>
        <source>A spam filter</source>
        <translation>Филтер за спам</translation>
    </message>
    <message>
        <source>Spam makes up {rate} of all messages. A filter blocks {found} of the spam, and {false} of the other messages.</source>
        <translation>Спам се {rate} од сите пораки. Филтерот блокира {found} од спамот и {false} од другите пораки.</translation>
    </message>
    <message>
        <source>{count} messages arrive. How many do you expect the filter to block?</source>
        <translation>Пристигнуваат {count} пораки. Колку очекуваш да блокира филтерот?</translation>
    </message>
    <message>
        <source>the message is spam</source>
        <translation>пораката е спам</translation>
    </message>
    <message>
        <source>the message is not spam</source>
        <translation>пораката не е спам</translation>
    </message>
    <message>
        <source>the message is blocked</source>
        <translation>пораката е блокирана</translation>
    </message>
    <message>
        <source>the message is delivered</source>
        <translation>пораката е испорачана</translation>
    </message>
    <message>
        <source>A check in a factory</source>
        <translation>Контрола во фабрика</translation>
    </message>
    <message>
        <source>In a factory {rate} of the phones are faulty. A check rejects {found} of the faulty phones, and {false} of those that work.</source>
        <translation>Во една фабрика {rate} од телефоните се неисправни. Контролата отфрла {found} од неисправните и {false} од исправните.</translation>
    </message>
    <message>
        <source>{count} phones are checked. How many do you expect to be rejected?</source>
        <translation>Се проверуваат {count} телефони. Колку очекуваш да бидат отфрлени?</translation>
    </message>
    <message>
        <source>the phone is faulty</source>
        <translation>телефонот е неисправен</translation>
    </message>
    <message>
        <source>the phone works</source>
        <translation>телефонот е исправен</translation>
    </message>
    <message>
        <source>the phone is rejected</source>
        <translation>телефонот е отфрлен</translation>
    </message>
    <message>
        <source>the phone passes the check</source>
        <translation>телефонот ја поминал контролата</translation>
    </message>
    <message>
        <source>A briefcase scanner</source>
        <translation>Скенер за кутии</translation>
    </message>
    <message>
        <source>The scanner beeps in {found} of its scans of the largest amount left, and in {false} of its scans of any other.</source>
        <translation>Скенерот свири кај најголемиот преостанат износ во {found} од случаите, а кај секој друг во {false}.</translation>
    </message>
    <message>
        <source>Start from {count} games.</source>
        <translation>Се тргнува од {count} игри.</translation>
    </message>
    <message>
        <source>we hold the largest amount</source>
        <translation>го имаме најголемиот износ</translation>
    </message>
    <message>
        <source>we hold a smaller amount</source>
        <translation>имаме помал износ</translation>
    </message>
    <message>
        <source>the scanner beeps</source>
        <translation>скенерот свири</translation>
    </message>
    <message>
        <source>the scanner is silent</source>
        <translation>скенерот не свири</translation>
    </message>
    <message>
        <source>A tree of stages</source>
        <translation>Дрво со чекори</translation>
    </message>
    <message>
        <source>A test with false alarms; a draw that picks the bag</source>
        <translation>Тест со лажни тревоги; прво се избира вреќичката</translation>
    </message>
    <message>
        <source>Each outcome of stage {first} needs a name.</source>
        <translation>Секој исход од чекор {first} треба да има име.</translation>
    </message>
    <message>
        <source>Two outcomes of stage {first} have the same name.</source>
        <translation>Два исхода од чекор {first} имаат исто име.</translation>
    </message>
    <message>
        <source>What is given cannot happen with these chances.</source>
        <translation>Со овие веројатности условот не може да се исполни.</translation>
    </message>
    <message>
        <source>Out of {count}</source>
        <translation>Од {count}</translation>
    </message>
    <message>
        <source>Tree of chances</source>
        <translation>Дрво на веројатности</translation>
    </message>
    <message>
        <source>The tree reversed</source>
        <translation>Обратно дрво</translation>
    </message>
    <message>
        <source>After “{path}”</source>
        <translation>По „{path}“</translation>
    </message>
    <message>
        <source>{fork}: the chances add up to {sum}, and not to {whole}.</source>
        <translation>{fork}: збирот на веројатностите е {sum}, а не {whole}.</translation>
    </message>
    <message>
        <source>stage {number} gives “{name}”</source>
        <translation>чекор {number} дава „{name}“</translation>
    </message>
    <message>
        <source>the path is “{path}”</source>
        <translation>патеката е „{path}“</translation>
    </message>
    <message>
        <source>at least one stage gives “{name}”</source>
        <translation>барем еден чекор дава „{name}“</translation>
    </message>
    <message>
        <source>exactly one stage gives “{name}”</source>
        <translation>точно еден чекор дава „{name}“</translation>
    </message>
    <message>
        <source>at least two stages give “{name}”</source>
        <translation>барем два чекора даваат „{name}“</translation>
    </message>
    <message>
        <source>exactly two stages give “{name}”</source>
        <translation>точно два чекора даваат „{name}“</translation>
    </message>
    <message>
        <source>all stages give the same</source>
        <translation>сите чекори даваат исто</translation>
    </message>
    <message>
        <source>no two stages give the same</source>
        <translation>секој чекор дава различно</translation>
    </message>
    <message>
        <source>All the closed briefcases hold the same amount.</source>
        <translation>Во сите затворени кутии има ист износ.</translation>
    </message>
    <message>
        <source>How often the scanner beeps</source>
        <translation>Колку често свири скенерот</translation>
    </message>
    <message>
        <source>We scan our briefcase for the largest amount in many such games. In how many does it beep?</source>
        <translation>Во многу вакви игри со скенер го бараме најголемиот износ во нашата кутија. Во колку од нив свири?</translation>
    </message>
    <message>
        <source>The chance after a beep</source>
        <translation>Веројатност кога скенерот свири</translation>
    </message>
    <message>
        <source>The scanner beeps at our briefcase. What is the chance that it holds the largest amount?</source>
        <translation>Скенерот свири кај нашата кутија. Колкава е веројатноста во неа да е најголемиот износ?</translation>
    </message>
    <message>
        <source>How many raise the alarm</source>
        <translation>Колку тревоги има</translation>
    </message>
    <message>
        <source>In how many of {count} cases do you expect that {condition}?</source>
        <translation>Во колку од {count} случаи очекуваш дека {condition}?</translation>
    </message>
    <message>
        <source>We know that {condition}. What is the chance that {first}?</source>
        <translation>Знаеме дека {condition}. Колкава е веројатноста дека {first}?</translation>
    </message>
    <message>
        <source>up to 4 players</source>
        <translation>до четворица</translation>
    </message>
    <message>
        <source>{game} (with help)</source>
        <translation>{game} (со помош)</translation>
    </message>
    <message>
        <source>Played with help: no trophies</source>
        <translation>Игра со помош: без трофеи</translation>
    </message>
    <message>
        <source>The dice roll by themselves. Tap to skip.</source>
        <translation>Коцките се фрлаат сами. Допри за да прескокнеш.</translation>
    </message>
    <message>
        <source>Practice: {title}</source>
        <translation>Вежби: {title}</translation>
    </message>
    <message>
        <source>Level 2: a step further</source>
        <translation>Ниво 2: чекор понатаму</translation>
    </message>
    <message>
        <source>Level 3: a challenge</source>
        <translation>Ниво 3: предизвик</translation>
    </message>
    <message>
        <source>Level 1: warm-up</source>
        <translation>Ниво 1: за почеток</translation>
    </message>
    <message>
        <source>Test: {title}</source>
        <translation>Тест: {title}</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Тест</translation>
    </message>
    <message>
        <source>Marks in all: {total}. Where there is working, it earns all but one of a question’s marks.</source>
        <translation>Вкупно поени: {total}. Каде што има постапка, таа ги носи сите поени на задачата освен еден.</translation>
    </message>
    <message>
        <source>Show your working: it earns marks too.</source>
        <translation>Запиши ја постапката: и таа носи поени.</translation>
    </message>
    <message>
        <source>Sheet no. {seed}</source>
        <translation>Лист бр. {seed}</translation>
    </message>
    <message>
        <source>Marks:</source>
        <comment>earned in a test</comment>
        <translation>Поени:</translation>
    </message>
    <message>
        <source>The rolls of our game. The longest streak without a six: {count}.</source>
        <translation>Фрлањата од нашата игра. Најдолга низа без шестка: {count}.</translation>
    </message>
    <message>
        <source>Copy anything missing from the blackboard.</source>
        <translation>Препиши од таблата што недостига.</translation>
    </message>
</context>
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Igroteka</source>
        <translation>За Игротека</translation>
    </message>
    <message>
        <source>Igroteka</source>
        <translation>Игротека</translation>
    </message>
    <message>
        <source>Two games for families, and for lessons on chance. Free software, made with Qt. It never uses the network.</source>
        <translation>Две игри за семејството и за часови по веројатност. Слободен софтвер, направен со Qt. Никогаш не користи мрежа.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Лиценци</translation>
    </message>
</context>
<context>
    <name>AbsentDialog</name>
    <message>
        <source>Who is absent</source>
        <translation>Кој е отсутен</translation>
    </message>
    <message>
        <source>&amp;All are present</source>
        <translation>&amp;Сите се тука</translation>
    </message>
</context>
<context>
    <name>ApparatusPage</name>
    <message>
        <source>Add</source>
        <translation>Додај</translation>
    </message>
    <message>
        <source>In the trial</source>
        <translation>Во обидот</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Отстрани</translation>
    </message>
    <message>
        <source>Remove from the trial</source>
        <translation>Отстрани од обидот</translation>
    </message>
    <message>
        <source>All equal</source>
        <translation>Изедначи</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Покажи</translation>
    </message>
    <message>
        <source>Show the weights</source>
        <translation>Покажи ги тежините</translation>
    </message>
</context>
<context>
    <name>AudienceWindow</name>
    <message>
        <source>Igroteka: class view</source>
        <translation>Игротека: проекција</translation>
    </message>
    <message>
        <source>Class view</source>
        <translation>Проекција за учениците</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>Играта</translation>
    </message>
</context>
<context>
    <name>BirthdaysForm</name>
    <message>
        <source>&amp;Pupils in the class</source>
        <translation>&amp;Ученици во паралелката</translation>
    </message>
</context>
<context>
    <name>BlackboardPage</name>
    <message>
        <source>The blackboard</source>
        <translation>Табла</translation>
    </message>
    <message>
        <source>For the teacher</source>
        <translation>За наставникот</translation>
    </message>
</context>
<context>
    <name>ChartView</name>
    <message>
        <source>Close</source>
        <translation>Затвори</translation>
    </message>
</context>
<context>
    <name>ClassDialog</name>
    <message>
        <source>Class</source>
        <translation>Паралелка</translation>
    </message>
    <message>
        <source>C&amp;lass</source>
        <translation>&amp;Паралелка</translation>
    </message>
    <message>
        <source>Its name, such as VII-b</source>
        <translation>Име, на пример VII-б</translation>
    </message>
    <message>
        <source>&amp;Teams</source>
        <translation>&amp;Тимови</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Тимови</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Ученици</translation>
    </message>
    <message>
        <source>One name per line</source>
        <translation>По едно име во ред</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>Зал&amp;епи</translation>
    </message>
    <message>
        <source>From a &amp;file…</source>
        <translation>Од &amp;датотека…</translation>
    </message>
    <message>
        <source>Type the names, paste them, or read them from a workbook or a text file. Numbers, headings and other columns are left out.</source>
        <translation>Впиши ги имињата, залепи ги или вчитај ги од табела или од текстуална датотека. Редните броеви, насловите и другите колони се изоставуваат.</translation>
    </message>
</context>
<context>
    <name>ClassesDialog</name>
    <message>
        <source>Classes</source>
        <translation>Паралелки</translation>
    </message>
    <message>
        <source>&amp;New class…</source>
        <translation>&amp;Нова паралелка…</translation>
    </message>
    <message>
        <source>No classes yet. Make one from a list of names, so every pupil can take part.</source>
        <translation>Сѐ уште нема паралелки. Направи паралелка од список со имиња, па секој ученик ќе учествува во часот.</translation>
    </message>
    <message>
        <source>Class &amp;page…</source>
        <translation>&amp;Кој разбрал…</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>&amp;Измени…</translation>
    </message>
    <message>
        <source>&amp;Teams…</source>
        <translation>&amp;Тимови…</translation>
    </message>
    <message>
        <source>Who is &amp;absent…</source>
        <translation>&amp;Отсутни…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>Из&amp;бриши…</translation>
    </message>
    <message>
        <source>Pupils’ names stay on this computer.</source>
        <translation>Имињата на учениците остануваат на овој компјутер.</translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>Time used</source>
        <translation>Поминато време</translation>
    </message>
    <message>
        <source>For the teacher</source>
        <translation>За наставникот</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>Време</translation>
    </message>
    <message>
        <source>Pick a pupil</source>
        <translation>Прозови</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Поени</translation>
    </message>
    <message>
        <source>Who is here</source>
        <translation>Кој е тука</translation>
    </message>
</context>
<context>
    <name>ControlBar</name>
    <message>
        <source>Leave</source>
        <translation>Излези</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Почетна</translation>
    </message>
    <message>
        <source>Lab</source>
        <translation>Лаб.</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>Затемни</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Врати</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Следно</translation>
    </message>
</context>
<context>
    <name>CountingForm</name>
    <message>
        <source>We count</source>
        <translation>Броиме</translation>
    </message>
    <message>
        <source>Committees: the order does not matter</source>
        <translation>Комисии: редоследот не е важен</translation>
    </message>
    <message>
        <source>Orders: of all, or of some</source>
        <translation>Редоследи: на сите или на некои</translation>
    </message>
    <message>
        <source>Codes with repeats</source>
        <translation>Шифри со повторување</translation>
    </message>
    <message>
        <source>Codes without repeats</source>
        <translation>Шифри без повторување</translation>
    </message>
    <message>
        <source>One choice from each group</source>
        <translation>По еден избор од секоја група</translation>
    </message>
    <message>
        <source>Name of the group</source>
        <translation>Име на групата</translation>
    </message>
    <message>
        <source>There are</source>
        <translation>Ги има</translation>
    </message>
    <message>
        <source>We take</source>
        <translation>Земаме</translation>
    </message>
    <message>
        <source>Chance of</source>
        <translation>Веројатност за</translation>
    </message>
    <message>
        <source>one particular pick</source>
        <translation>еден одреден избор</translation>
    </message>
    <message>
        <source>number 1 being chosen, or coming first</source>
        <translation>број 1 да е избран, или да е прв</translation>
    </message>
    <message>
        <source>a code without repeats</source>
        <translation>шифра без повторен знак</translation>
    </message>
    <message>
        <source>exactly this many from each group, if all are mixed</source>
        <translation>токму толку од секоја група, ако се измешани</translation>
    </message>
</context>
<context>
    <name>DealBoardDialog</name>
    <message>
        <source>Your own board</source>
        <translation>Сопствена табла</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Име</translation>
    </message>
    <message>
        <source>My board</source>
        <translation>Моја табла</translation>
    </message>
    <message>
        <source>C&amp;hores</source>
        <translation>Домашни &amp;обврски</translation>
    </message>
    <message>
        <source>With &amp;amounts</source>
        <translation>Со и&amp;зноси</translation>
    </message>
    <message>
        <source>&amp;More</source>
        <translation>По&amp;веќе</translation>
    </message>
    <message>
        <source>&amp;Currency or unit</source>
        <translation>&amp;Валута или единица</translation>
    </message>
    <message>
        <source>&amp;Import a file…</source>
        <translation>&amp;Увези датотека…</translation>
    </message>
    <message>
        <source>&amp;Paste a list</source>
        <translation>&amp;Залепи список</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>Из&amp;бриши</translation>
    </message>
    <message>
        <source>Opened in each &amp;round</source>
        <translation>Кутии по &amp;рунди</translation>
    </message>
    <message>
        <source>Final &amp;swap</source>
        <translation>Замена на &amp;крајот</translation>
    </message>
</context>
<context>
    <name>DealFiguresPanel</name>
    <message>
        <source>Figures</source>
        <translation>Бројки</translation>
    </message>
    <message>
        <source>Click a figure to show it to the class.</source>
        <translation>Кликни на бројка за да ја видат учениците.</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>Совет</translation>
    </message>
    <message>
        <source>Attitude to risk</source>
        <translation>Однос кон ризикот</translation>
    </message>
    <message>
        <source>Save for Excel…</source>
        <translation>Зачувај за Excel…</translation>
    </message>
    <message>
        <source>Show the next figure</source>
        <translation>Покажи ја следната бројка</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Откриј</translation>
    </message>
    <message>
        <source>Put the figure away</source>
        <translation>Тргни ја бројката</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>График</translation>
    </message>
</context>
<context>
    <name>DealPrizeRow</name>
    <message>
        <source>Amount</source>
        <translation>Износ</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Помести нагоре</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Помести надолу</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Отстрани</translation>
    </message>
</context>
<context>
    <name>DealSetupDialog</name>
    <message>
        <source>New game of All or Something</source>
        <translation>Нова игра „Сѐ или нешто“</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Паралелка</translation>
    </message>
    <message>
        <source>Fewer players</source>
        <translation>Помалку играчи</translation>
    </message>
    <message>
        <source>How the class plays</source>
        <translation>Како игра паралелката</translation>
    </message>
    <message>
        <source>More players</source>
        <translation>Уште играчи</translation>
    </message>
    <message>
        <source>My boards</source>
        <translation>Мои табли</translation>
    </message>
    <message>
        <source>My &amp;prizes…</source>
        <translation>Мои &amp;награди…</translation>
    </message>
    <message>
        <source>All decide at &amp;once</source>
        <translation>Сите одлучуваат &amp;одеднаш</translation>
    </message>
    <message>
        <source>Denars</source>
        <translation>Денари</translation>
    </message>
    <message>
        <source>Number of players</source>
        <translation>Број на играчи</translation>
    </message>
    <message>
        <source>Dollars</source>
        <translation>Долари</translation>
    </message>
    <message>
        <source>Pounds</source>
        <translation>Фунти</translation>
    </message>
    <message>
        <source>Short game</source>
        <translation>Кратка игра</translation>
    </message>
    <message>
        <source>Treats</source>
        <translation>Задоволства</translation>
    </message>
    <message>
        <source>Chores</source>
        <translation>Обврски</translation>
    </message>
    <message>
        <source>Final &amp;swap</source>
        <translation>Замена на &amp;крајот</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>&amp;Измени…</translation>
    </message>
    <message>
        <source>The game in progress is kept under Recent games.</source>
        <translation>Тековната игра останува во „Скорешни игри“.</translation>
    </message>
</context>
<context>
    <name>DemoBar</name>
    <message>
        <source>Demo</source>
        <translation>Демо</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Следен чекор</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Брзина</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Faster demo</source>
        <translation>Побрзо демо</translation>
    </message>
    <message>
        <source>Slower demo</source>
        <translation>Побавно демо</translation>
    </message>
</context>
<context>
    <name>EventEditor</name>
    <message>
        <source>What to look at</source>
        <translation>Што се набљудува</translation>
    </message>
    <message>
        <source>Relation</source>
        <translation>Споредба</translation>
    </message>
</context>
<context>
    <name>EventPage</name>
    <message>
        <source>What do we look at, and what should happen?</source>
        <translation>Што набљудуваме и што треба да се случи?</translation>
    </message>
    <message>
        <source>One event</source>
        <translation>Еден настан</translation>
    </message>
    <message>
        <source>A second event</source>
        <translation>Втор настан</translation>
    </message>
    <message>
        <source>A condition</source>
        <translation>Услов</translation>
    </message>
    <message>
        <source>Compare it in a two-way table with this event:</source>
        <translation>Спореди го во двонасочна табела со овој настан:</translation>
    </message>
    <message>
        <source>Count only the trials in which:</source>
        <translation>Број ги само обидите во кои:</translation>
    </message>
</context>
<context>
    <name>GameCard</name>
    <message>
        <source>Continue</source>
        <translation>Продолжи</translation>
    </message>
</context>
<context>
    <name>GamePage</name>
    <message>
        <source>The game</source>
        <translation>Играта</translation>
    </message>
    <message>
        <source>Moves and figures</source>
        <translation>Потези и бројки</translation>
    </message>
</context>
<context>
    <name>HomePage</name>
    <message>
        <source>Home page: choose a game</source>
        <translation>Почетна страница: избери игра</translation>
    </message>
    <message>
        <source>Igroteka</source>
        <translation>Игротека</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>Училница</translation>
    </message>
    <message>
        <source>Lessons on chance, the lab, classes and results</source>
        <translation>Часови за веројатност, лабораторија, паралелки и резултати</translation>
    </message>
    <message>
        <source>Puzzles and trophies</source>
        <translation>Загатки и трофеи</translation>
    </message>
    <message>
        <source>Your puzzles, trophies and wins</source>
        <translation>Твоите загатки, трофеи и победи</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Поставки</translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Say what each column holds, and untick the rows that you do not want.</source>
        <translation>Кажи што има во секоја колона и отштиклирај ги редовите што не ти требаат.</translation>
    </message>
    <message>
        <source>&amp;Letters</source>
        <translation>&amp;Букви</translation>
    </message>
    <message>
        <source>Rows of the list</source>
        <translation>Редови на списокот</translation>
    </message>
</context>
<context>
    <name>KeysDialog</name>
    <message>
        <source>Keys</source>
        <translation>Тастери</translation>
    </message>
</context>
<context>
    <name>LabPage</name>
    <message>
        <source>The blackboard</source>
        <translation>Табла</translation>
    </message>
    <message>
        <source>For the teacher</source>
        <translation>За наставникот</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Галерија</translation>
    </message>
    <message>
        <source>Show the next explanation</source>
        <translation>Покажи го следното објаснување</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Откриј</translation>
    </message>
</context>
<context>
    <name>LessonDialog</name>
    <message>
        <source>Prepare a lesson</source>
        <translation>Подготовка на час</translation>
    </message>
    <message>
        <source>&amp;1  The lesson</source>
        <translation>&amp;1  Часот</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>На&amp;слов</translation>
    </message>
    <message>
        <source>T&amp;opic</source>
        <translation>Те&amp;ма</translation>
    </message>
    <message>
        <source>The same as the title</source>
        <translation>Иста како насловот</translation>
    </message>
    <message>
        <source>&amp;Aim</source>
        <translation>&amp;Цел</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>По желба</translation>
    </message>
    <message>
        <source>A&amp;ges from</source>
        <translation>&amp;Возраст од</translation>
    </message>
    <message>
        <source>to</source>
        <translation>до</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>&amp;Табла</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Нова…</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>&amp;Измени…</translation>
    </message>
    <message>
        <source>Banke&amp;r</source>
        <translation>&amp;Банкар</translation>
    </message>
    <message>
        <source>C&amp;lass</source>
        <translation>&amp;Паралелка</translation>
    </message>
    <message>
        <source>The class stays on this computer. A file for a colleague holds no class and no pupil’s name.</source>
        <translation>Паралелката останува на овој компјутер. Во датотеката за колега нема ниту паралелка ниту имиња на ученици.</translation>
    </message>
    <message>
        <source>&amp;2  Its steps</source>
        <translation>&amp;2  Чекорите</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Чекори</translation>
    </message>
    <message>
        <source>&amp;Add…</source>
        <translation>&amp;Додај…</translation>
    </message>
    <message>
        <source>Move the step up</source>
        <translation>Помести го чекорот нагоре</translation>
    </message>
    <message>
        <source>Move the step down</source>
        <translation>Помести го чекорот надолу</translation>
    </message>
    <message>
        <source>Remove the step</source>
        <translation>Отстрани го чекорот</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Минути</translation>
    </message>
    <message>
        <source>&amp;Save for a colleague…</source>
        <translation>Зачувај за кол&amp;ега…</translation>
    </message>
</context>
<context>
    <name>LudoAdvantagesDialog</name>
    <message>
        <source>Head start and helper</source>
        <translation>Предност и помошник</translation>
    </message>
    <message>
        <source>Pieces already at home</source>
        <translation>Фигури што се веќе во база</translation>
    </message>
    <message>
        <source>Helper</source>
        <translation>Помошник</translation>
    </message>
    <message>
        <source>The helper points at the best move. With a head start or the helper, you cannot earn the hardest trophies.</source>
        <translation>Помошникот го покажува најдобриот потег. Со предност или со помошник не се освојуваат најтешките трофеи.</translation>
    </message>
</context>
<context>
    <name>LudoChancePanel</name>
    <message>
        <source>Chance</source>
        <translation>Шанси</translation>
    </message>
    <message>
        <source>Each player’s rolls</source>
        <translation>Фрлањата на секој играч</translation>
    </message>
    <message>
        <source>Show all rolls</source>
        <translation>Сите фрлања</translation>
    </message>
    <message>
        <source>Rolls</source>
        <translation>Фрлања</translation>
    </message>
    <message>
        <source>Show the next roll’s odds</source>
        <translation>Шанси за следното фрлање</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Шанси</translation>
    </message>
    <message>
        <source>Show winning chances</source>
        <translation>Шанси за победа</translation>
    </message>
    <message>
        <source>Chances</source>
        <translation>Победа</translation>
    </message>
    <message>
        <source>Show each piece’s risk</source>
        <translation>Ризик за секоја фигура</translation>
    </message>
    <message>
        <source>Roughly how likely a piece is to be captured before its next turn, if its colour stays put and everybody goes after it.</source>
        <translation>Приближна веројатност фигурата да биде исфрлена пред играчот пак да дојде на ред, ако неговите фигури останат на место, а секој противник ја гони.</translation>
    </message>
    <message>
        <source>Danger</source>
        <translation>Опасност</translation>
    </message>
</context>
<context>
    <name>LudoClockPanel</name>
    <message>
        <source>&amp;Finish now…</source>
        <translation>Заврши се&amp;га…</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Заврши</translation>
    </message>
</context>
<context>
    <name>LudoReviewPanel</name>
    <message>
        <source>Review</source>
        <translation>Анализа</translation>
    </message>
    <message>
        <source>Luck and accuracy</source>
        <translation>Среќа и точност</translation>
    </message>
    <message>
        <source>Luck is how kind the die was. Accuracy is how well you chose your moves.</source>
        <translation>Среќата ја дава коцката. Точноста е колку добро избираш.</translation>
    </message>
    <message>
        <source>What to list</source>
        <translation>Што да се прикаже</translation>
    </message>
    <message>
        <source>Turning points and mistakes</source>
        <translation>Пресврти и грешки</translation>
    </message>
    <message>
        <source>Show the chart</source>
        <translation>Покажи го графикот</translation>
    </message>
</context>
<context>
    <name>LudoSetupDialog</name>
    <message>
        <source>New game of Ludo</source>
        <translation>Нова игра „Не лути се, човече“</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Паралелка</translation>
    </message>
    <message>
        <source>More players</source>
        <translation>Уште играчи</translation>
    </message>
    <message>
        <source>&amp;Change…</source>
        <translation>&amp;Измени…</translation>
    </message>
    <message>
        <source>Play in &amp;pairs</source>
        <translation>Игра во &amp;парови</translation>
    </message>
    <message>
        <source>Head start and helper</source>
        <translation>Предност и помошник</translation>
    </message>
    <message>
        <source>Our own rules</source>
        <translation>Наши правила</translation>
    </message>
    <message>
        <source>We roll a real &amp;die</source>
        <translation>Фрламе вистинска &amp;коцка</translation>
    </message>
    <message>
        <source>The game in progress is kept under Recent games.</source>
        <translation>Тековната игра останува во „Скорешни игри“.</translation>
    </message>
</context>
<context>
    <name>LudoSwitchesDialog</name>
    <message>
        <source>Change the rules</source>
        <translation>Измена на правилата</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Табла</translation>
    </message>
    <message>
        <source>Getting home</source>
        <translation>Во база</translation>
    </message>
    <message>
        <source>Coming out</source>
        <translation>Излегување</translation>
    </message>
    <message>
        <source>Rolls</source>
        <translation>Фрлања</translation>
    </message>
    <message>
        <source>On the track</source>
        <translation>На патеката</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Igroteka</source>
        <translation>Игротека</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Игра</translation>
    </message>
    <message>
        <source>&amp;Recent games</source>
        <translation>С&amp;корешни игри</translation>
    </message>
    <message>
        <source>Watch a &amp;demo</source>
        <translation>Гледај &amp;демо</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Потег</translation>
    </message>
    <message>
        <source>&amp;Who plays</source>
        <translation>&amp;Кој игра</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>П&amp;риказ</translation>
    </message>
    <message>
        <source>&amp;Class</source>
        <translation>&amp;Час</translation>
    </message>
    <message>
        <source>Present on &amp;screen</source>
        <translation>Прикажи на &amp;екран</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>П&amp;омош</translation>
    </message>
    <message>
        <source>Tool bar</source>
        <translation>Лента со алатки</translation>
    </message>
    <message>
        <source>&amp;New game…</source>
        <translation>&amp;Нова игра…</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Нова игра</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>&amp;Почетна</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Отвори…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Зачувај</translation>
    </message>
    <message>
        <source>&amp;Back up everything…</source>
        <translation>Направи &amp;резервна копија…</translation>
    </message>
    <message>
        <source>Restore from a bac&amp;kup…</source>
        <translation>&amp;Врати од резервна копија…</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>З&amp;ачувај како…</translation>
    </message>
    <message>
        <source>&amp;Trophies and statistics</source>
        <translation>Трофеи и &amp;статистика</translation>
    </message>
    <message>
        <source>S&amp;ettings…</source>
        <translation>Пос&amp;тавки…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Излез</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Врати</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Повтори</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Совет</translation>
    </message>
    <message>
        <source>&amp;Moves and figures</source>
        <translation>&amp;Потези и бројки</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Потези</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Цел екран</translation>
    </message>
    <message>
        <source>M&amp;ute</source>
        <translation>&amp;Без звук</translation>
    </message>
    <message>
        <source>&amp;Projector</source>
        <translation>&amp;Проектор</translation>
    </message>
    <message>
        <source>&amp;Leave the projector</source>
        <translation>&amp;Крај на проекцијата</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation>Крај на проекцијата</translation>
    </message>
    <message>
        <source>S&amp;wap the screens</source>
        <translation>За&amp;мени ги екраните</translation>
    </message>
    <message>
        <source>Class view in a w&amp;indow</source>
        <translation>Проекција во п&amp;розорец</translation>
    </message>
    <message>
        <source>&amp;Export the class view…</source>
        <translation>Из&amp;вези слика од проекцијата…</translation>
    </message>
    <message>
        <source>Read out the position (screen readers)</source>
        <translation>Прочитај ја позицијата (читачи на екран)</translation>
    </message>
    <message>
        <source>&amp;Blank the screen</source>
        <translation>&amp;Затемни го екранот</translation>
    </message>
    <message>
        <source>Next step or confirm</source>
        <translation>Следен чекор или потврда</translation>
    </message>
    <message>
        <source>Next option</source>
        <translation>Следна можност</translation>
    </message>
    <message>
        <source>C&amp;lassroom</source>
        <translation>У&amp;чилница</translation>
    </message>
    <message>
        <source>P&amp;robability lab</source>
        <translation>&amp;Лабораторија за веројатност</translation>
    </message>
    <message>
        <source>Who is &amp;absent…</source>
        <translation>&amp;Отсутни…</translation>
    </message>
    <message>
        <source>Absences</source>
        <translation>Отсутни</translation>
    </message>
    <message>
        <source>&amp;Figures for the class</source>
        <translation>&amp;Бројки за учениците</translation>
    </message>
    <message>
        <source>&amp;Music and remarks in lessons</source>
        <translation>Музика и коментари на ча&amp;с</translation>
    </message>
    <message>
        <source>&amp;Rules of the game</source>
        <translation>&amp;Правила на играта</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Тастери</translation>
    </message>
    <message>
        <source>&amp;About Igroteka</source>
        <translation>&amp;За Игротека</translation>
    </message>
</context>
<context>
    <name>MarkingDialog</name>
    <message>
        <source>Who has understood</source>
        <translation>Кој разбрал</translation>
    </message>
    <message>
        <source>Tap the pupils who were wrong</source>
        <translation>Допри ги тие што згрешија</translation>
    </message>
    <message>
        <source>Tap again for a pupil who did not do the sheet.</source>
        <translation>Допри уште еднаш ако ученикот не го работел листот.</translation>
    </message>
    <message>
        <source>&amp;Everybody was right</source>
        <translation>&amp;Сите знаеја</translation>
    </message>
    <message>
        <source>&amp;Clear the marks</source>
        <translation>&amp;Избриши ги ознаките</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
</context>
<context>
    <name>MemberDialog</name>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Име</translation>
    </message>
    <message>
        <source>Type a name here</source>
        <translation>Напиши име тука</translation>
    </message>
    <message>
        <source>Remove from the list</source>
        <translation>Тргни од списокот</translation>
    </message>
</context>
<context>
    <name>MessageDialog</name>
    <message>
        <source>Igroteka</source>
        <translation>Игротека</translation>
    </message>
</context>
<context>
    <name>MovesPanel</name>
    <message>
        <source>Moves</source>
        <translation>Потези</translation>
    </message>
    <message>
        <source>Position in the game</source>
        <translation>Чекор од играта</translation>
    </message>
    <message>
        <source>One step forward</source>
        <translation>Еден чекор напред</translation>
    </message>
    <message>
        <source>One step back</source>
        <translation>Еден чекор назад</translation>
    </message>
</context>
<context>
    <name>NameDialog</name>
    <message>
        <source>Change the name</source>
        <translation>Промена на името</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Име</translation>
    </message>
    <message>
        <source>The name changes in this person’s other games and results too.</source>
        <translation>Името се менува и во другите игри и резултати на ова лице.</translation>
    </message>
</context>
<context>
    <name>NoticeBar</name>
    <message>
        <source>Close this message</source>
        <translation>Затвори ја пораката</translation>
    </message>
</context>
<context>
    <name>NumberPad</name>
    <message>
        <source>Erase</source>
        <translation>Избриши</translation>
    </message>
    <message>
        <source>Change the sign</source>
        <translation>Смени го знакот</translation>
    </message>
</context>
<context>
    <name>PayoffPage</name>
    <message>
        <source>No payoff</source>
        <translation>Без добивка</translation>
    </message>
    <message>
        <source>A bet</source>
        <translation>Облог</translation>
    </message>
    <message>
        <source>Prizes</source>
        <translation>Награди</translation>
    </message>
    <message>
        <source>A payoff turns the trial into a game. A bet depends on whether the event happens, and prizes depend on the value that comes up.</source>
        <translation>Со добивка обидот станува игра. Облогот се исплаќа според тоа дали се случил настанот, а наградите според добиената вредност.</translation>
    </message>
    <message>
        <source>If the event happens</source>
        <translation>Ако се случи настанот</translation>
    </message>
    <message>
        <source>If it does not</source>
        <translation>Ако не се случи</translation>
    </message>
    <message>
        <source>A loss is a negative amount.</source>
        <translation>Загубата е негативен износ.</translation>
    </message>
    <message>
        <source>Stake</source>
        <translation>Влог</translation>
    </message>
    <message>
        <source>The stake is paid each time. Click a prize to change it.</source>
        <translation>Влогот се плаќа секој пат. Притисни на награда за да ја смениш.</translation>
    </message>
    <message>
        <source>The stake is paid each time, and the number that comes up is the prize.</source>
        <translation>Влогот се плаќа секој пат, а наградата е добиениот број.</translation>
    </message>
</context>
<context>
    <name>PrintDialog</name>
    <message>
        <source>Print</source>
        <translation>Печатење</translation>
    </message>
    <message>
        <source>Lessons in the test</source>
        <translation>Часови во тестот</translation>
    </message>
    <message>
        <source>Preview of the page</source>
        <translation>Преглед на страницата</translation>
    </message>
    <message>
        <source>Type the number from the foot of a sheet to get that sheet again.</source>
        <translation>Внеси го бројот од дното на листот за пак да го добиеш истиот лист.</translation>
    </message>
    <message>
        <source>Sheet no. </source>
        <translation>Лист бр. </translation>
    </message>
    <message>
        <source>Which sheet</source>
        <translation>Кој лист</translation>
    </message>
    <message>
        <source>Sheet number</source>
        <translation>Број на листот</translation>
    </message>
    <message>
        <source>New numbers</source>
        <translation>Други броеви</translation>
    </message>
    <message>
        <source>Lesson sheet</source>
        <translation>Лист за часот</translation>
    </message>
    <message>
        <source>Practice sheet</source>
        <translation>Лист за вежбање</translation>
    </message>
    <message>
        <source>What to print</source>
        <translation>Што да се печати</translation>
    </message>
    <message>
        <source>Number of versions</source>
        <translation>Број на групи</translation>
    </message>
    <message>
        <source>Preparing the pages…</source>
        <translation>Се подготвува…</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Претходна страница</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Следна страница</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Печати…</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>&amp;Зачувај како PDF…</translation>
    </message>
</context>
<context>
    <name>ProgressDialog</name>
    <message>
        <source>Igroteka</source>
        <translation>Игротека</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Откажи</translation>
    </message>
</context>
<context>
    <name>QuestionForm</name>
    <message>
        <source>Question</source>
        <translation>Прашање</translation>
    </message>
    <message>
        <source>Tick what is right</source>
        <translation>Означи што е точно</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Објаснување</translation>
    </message>
    <message>
        <source>Explanation (optional)</source>
        <translation>Објаснување (по желба)</translation>
    </message>
    <message>
        <source>Kind of question</source>
        <translation>Вид на прашањето</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Покажи го одговорот</translation>
    </message>
    <message>
        <source>P&amp;icture…</source>
        <translation>Сли&amp;ка…</translation>
    </message>
    <message>
        <source>You can also drop a picture here, or paste one.</source>
        <translation>Слика можеш и да довлечеш или да залепиш овде.</translation>
    </message>
    <message>
        <source>Remove the picture</source>
        <translation>Отстрани ја сликата</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Време</translation>
    </message>
</context>
<context>
    <name>QuizDialog</name>
    <message>
        <source>Write a quiz</source>
        <translation>Составување квиз</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>На&amp;слов</translation>
    </message>
    <message>
        <source>&amp;Paste questions</source>
        <translation>Залепи &amp;прашања</translation>
    </message>
    <message>
        <source>From a &amp;file…</source>
        <translation>Од &amp;датотека…</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Прашања</translation>
    </message>
    <message>
        <source>&amp;Bring it back</source>
        <translation>&amp;Врати го</translation>
    </message>
    <message>
        <source>Bring back the question that was removed</source>
        <translation>Врати го отстранетото прашање</translation>
    </message>
    <message>
        <source>Add a question</source>
        <translation>Додај прашање</translation>
    </message>
    <message>
        <source>Move the question up</source>
        <translation>Помести го прашањето нагоре</translation>
    </message>
    <message>
        <source>Move the question down</source>
        <translation>Помести го прашањето надолу</translation>
    </message>
    <message>
        <source>Remove the question</source>
        <translation>Отстрани го прашањето</translation>
    </message>
    <message>
        <source>Save for E&amp;xcel…</source>
        <translation>Зачува&amp;ј за Excel…</translation>
    </message>
    <message>
        <source>&amp;Save for a colleague…</source>
        <translation>Зачувај за кол&amp;ега…</translation>
    </message>
</context>
<context>
    <name>RecordDialog</name>
    <message>
        <source>Class page</source>
        <translation>Страница на паралелката</translation>
    </message>
    <message>
        <source>&amp;Who has understood</source>
        <translation>&amp;Кој разбрал</translation>
    </message>
    <message>
        <source>Who has understood</source>
        <translation>Кој разбрал</translation>
    </message>
    <message>
        <source>Nothing yet. Teach this class a lesson or a quiz, or enter a marked sheet.</source>
        <translation>Сѐ уште нема ништо. Одржи час или квиз со паралелката, или внеси прегледан лист.</translation>
    </message>
    <message>
        <source>&amp;Lessons and quizzes</source>
        <translation>&amp;Часови и квизови</translation>
    </message>
    <message>
        <source>Lessons and quizzes</source>
        <translation>Часови и квизови</translation>
    </message>
    <message>
        <source>&amp;Mark pupils…</source>
        <translation>&amp;Означи ученици…</translation>
    </message>
    <message>
        <source>Choose a row, and enter or correct its marks.</source>
        <translation>Избери ред, па внеси ги или поправи ги ознаките.</translation>
    </message>
    <message>
        <source>Enter a marked &amp;sheet</source>
        <translation>Внеси прегледан &amp;лист</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Печати…</translation>
    </message>
    <message>
        <source>Save for E&amp;xcel…</source>
        <translation>Зачува&amp;ј за Excel…</translation>
    </message>
</context>
<context>
    <name>RepetitionsForm</name>
    <message>
        <source>A success is</source>
        <translation>Успех е</translation>
    </message>
    <message>
        <source>Its chance in one try</source>
        <translation>Веројатност во еден обид</translation>
    </message>
    <message>
        <source>Number of tries</source>
        <translation>Број на повторувања</translation>
    </message>
    <message>
        <source>Successes</source>
        <translation>Успеси</translation>
    </message>
    <message>
        <source>exactly</source>
        <translation>точно</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>најмалку</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>најмногу</translation>
    </message>
    <message>
        <source>between</source>
        <translation>меѓу</translation>
    </message>
    <message>
        <source>Number of successes</source>
        <translation>Број на успеси</translation>
    </message>
    <message>
        <source>and</source>
        <translation>и</translation>
    </message>
    <message>
        <source>Greatest number of successes</source>
        <translation>Најголем број успеси</translation>
    </message>
</context>
<context>
    <name>ResultsDialog</name>
    <message>
        <source>Results</source>
        <translation>Резултати</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Паралелка</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Часови</translation>
    </message>
    <message>
        <source>No results yet. Each lesson that you teach leaves one here.</source>
        <translation>Сѐ уште нема резултати. Тука ќе се појави секој одржан час.</translation>
    </message>
    <message>
        <source>Save for E&amp;xcel…</source>
        <translation>Зачува&amp;ј за Excel…</translation>
    </message>
    <message>
        <source>&amp;All results</source>
        <translation>&amp;Сите резултати</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Ученици</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Прашања</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Печати…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>Из&amp;бриши…</translation>
    </message>
    <message>
        <source>&amp;Continue the lesson</source>
        <translation>П&amp;родолжи со часот</translation>
    </message>
</context>
<context>
    <name>RulesDialog</name>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
</context>
<context>
    <name>RulesPage</name>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
</context>
<context>
    <name>ScenePage</name>
    <message>
        <source>The game</source>
        <translation>Играта</translation>
    </message>
</context>
<context>
    <name>SeatPicker</name>
    <message>
        <source>Change a name or a face</source>
        <translation>Смени име или лик</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Поставки</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Тема</translation>
    </message>
    <message>
        <source>&amp;Sounds</source>
        <translation>&amp;Звуци</translation>
    </message>
    <message>
        <source>&amp;Music</source>
        <translation>М&amp;узика</translation>
    </message>
    <message>
        <source>&amp;Animation</source>
        <translation>&amp;Анимација</translation>
    </message>
    <message>
        <source>C&amp;omputer speed</source>
        <translation>&amp;Брзина на компјутерите</translation>
    </message>
    <message>
        <source>Ludo: roll to see who starts</source>
        <translation>„Не лути се“: фрламе кој почнува</translation>
    </message>
    <message>
        <source>Ludo: move for me if there is onl&amp;y one move</source>
        <translation>„Не лути се“: единствениот потег оди &amp;сам</translation>
    </message>
    <message>
        <source>Ludo: we sto&amp;p the die and end each turn</source>
        <translation>„Не лути се“: сами ја за&amp;пираме коцката и го даваме редот</translation>
    </message>
    <message>
        <source>A&amp;dvice on offers</source>
        <translation>Совет за пону&amp;дите</translation>
    </message>
</context>
<context>
    <name>StagesForm</name>
    <message>
        <source>Stage 1</source>
        <translation>Чекор 1</translation>
    </message>
    <message>
        <source>Stage 2</source>
        <translation>Чекор 2</translation>
    </message>
    <message>
        <source>Depends on the path</source>
        <translation>Зависи од патеката</translation>
    </message>
    <message>
        <source>Stage 3</source>
        <translation>Чекор 3</translation>
    </message>
    <message>
        <source>&amp;Event</source>
        <translation>&amp;Настан</translation>
    </message>
    <message>
        <source>&amp;Given that</source>
        <translation>Под &amp;услов дека</translation>
    </message>
</context>
<context>
    <name>StepEditor</name>
    <message>
        <source>A&amp;bout</source>
        <translation>&amp;Тема</translation>
    </message>
    <message>
        <source>&amp;Work out</source>
        <translation>&amp;Се бара</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Минути</translation>
    </message>
    <message>
        <source> min</source>
        <translation> мин</translation>
    </message>
    <message>
        <source>&amp;Question</source>
        <translation>&amp;Прашање</translation>
    </message>
    <message>
        <source>The number of trials in this step. The app runs them, unless the class has to predict them.</source>
        <translation>За колку обиди е чекорот. Програмата ги прави, освен кога учениците треба да ги предвидат.</translation>
    </message>
    <message>
        <source>&amp;Note for you</source>
        <translation>&amp;Белешка за тебе</translation>
    </message>
    <message>
        <source>&amp;Usual mistake</source>
        <translation>&amp;Честа грешка</translation>
    </message>
    <message>
        <source>Answer in &amp;words</source>
        <translation>Одговор со &amp;зборови</translation>
    </message>
    <message>
        <source>&amp;Trials</source>
        <translation>&amp;Обиди</translation>
    </message>
</context>
<context>
    <name>TallyDialog</name>
    <message>
        <source>Type in the groups’ tallies</source>
        <translation>Внесување на резултатите од групите</translation>
    </message>
    <message>
        <source>Counts, a row for each group</source>
        <translation>Фреквенции, по еден ред за секоја група</translation>
    </message>
    <message>
        <source>All groups together</source>
        <translation>Сите групи заедно</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Избриши</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Следно</translation>
    </message>
    <message>
        <source>C&amp;lear all</source>
        <translation>&amp;Исчисти сѐ</translation>
    </message>
</context>
<context>
    <name>TeamsDialog</name>
    <message>
        <source>Teams</source>
        <translation>Тимови</translation>
    </message>
    <message>
        <source>&amp;Draw again</source>
        <translation>Нова &amp;ждрепка</translation>
    </message>
    <message>
        <source>&amp;Start again</source>
        <translation>&amp;Од нула</translation>
    </message>
</context>
<context>
    <name>ThreeBriefcasesForm</name>
    <message>
        <source>The banker &amp;knows where the prize is</source>
        <translation>Банкарот &amp;знае каде е наградата</translation>
    </message>
</context>
<context>
    <name>TrialDialog</name>
    <message>
        <source>Build a trial</source>
        <translation>Составување обид</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Вид</translation>
    </message>
    <message>
        <source>What kind of problem is it?</source>
        <translation>Каква е задачата?</translation>
    </message>
    <message>
        <source>What is given</source>
        <translation>Што е дадено</translation>
    </message>
    <message>
        <source>Things</source>
        <translation>Прибор</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Настан</translation>
    </message>
    <message>
        <source>Payoff</source>
        <translation>Добивка</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>The problem in its own &amp;words</source>
        <translation>&amp;Текстот на задачата</translation>
    </message>
    <message>
        <source>Optional. Type or paste the problem as the textbook has it.</source>
        <translation>По желба. Напиши ја или залепи ја задачата како во учебникот.</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Име</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>По желба</translation>
    </message>
</context>
<context>
    <name>TwoGroupsForm</name>
    <message>
        <source>Group A</source>
        <translation>Група A</translation>
    </message>
    <message>
        <source>Group B</source>
        <translation>Група B</translation>
    </message>
    <message>
        <source>Type only what the task gives: counts, or shares of everybody such as 40%.</source>
        <translation>Внеси само што дава задачата: броеви или делови од сите, како 40&#xa0;%.</translation>
    </message>
    <message>
        <source>In all</source>
        <comment>a count of two groups</comment>
        <translation>Вкупно</translation>
    </message>
    <message>
        <source>In A</source>
        <comment>a count of two groups</comment>
        <translation>Во A</translation>
    </message>
    <message>
        <source>In B</source>
        <comment>a count of two groups</comment>
        <translation>Во B</translation>
    </message>
    <message>
        <source>In both</source>
        <comment>a count of two groups</comment>
        <translation>Во двете</translation>
    </message>
    <message>
        <source>In neither</source>
        <comment>a count of two groups</comment>
        <translation>Во ниедна</translation>
    </message>
    <message>
        <source>In A or B</source>
        <comment>a count of two groups</comment>
        <translation>Во A или B</translation>
    </message>
    <message>
        <source>Only in A</source>
        <comment>a count of two groups</comment>
        <translation>Само во A</translation>
    </message>
    <message>
        <source>Only in B</source>
        <comment>a count of two groups</comment>
        <translation>Само во B</translation>
    </message>
    <message>
        <source>In exactly one</source>
        <comment>a count of two groups</comment>
        <translation>Во точно една</translation>
    </message>
    <message>
        <source>Not in A</source>
        <comment>a count of two groups</comment>
        <translation>Надвор од A</translation>
    </message>
    <message>
        <source>Not in B</source>
        <comment>a count of two groups</comment>
        <translation>Надвор од B</translation>
    </message>
    <message>
        <source>Clear the counts</source>
        <translation>Избриши ги броевите</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Настан</translation>
    </message>
    <message>
        <source>Given</source>
        <comment>a condition</comment>
        <translation>Под услов</translation>
    </message>
</context>
<context>
    <name>UnsavedBar</name>
    <message>
        <source>Save as…</source>
        <translation>Зачувај како…</translation>
    </message>
</context>
</TS>
