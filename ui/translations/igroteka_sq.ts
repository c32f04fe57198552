<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="sq_MK">
<context>
    <name></name>
    <message>
        <source>usage:</source>
        <translation>përdorimi:</translation>
    </message>
    <message>
        <source>arguments</source>
        <translation>argumentet</translation>
    </message>
    <message>
        <source>the language</source>
        <translation>gjuha</translation>
    </message>
    <message>
        <source>{command}: {complaint} (see {command} --help)</source>
        <translation>{command}: {complaint} (shihni {command} --help)</translation>
    </message>
    <message>
        <source>show this help</source>
        <translation>shfaq këtë ndihmë</translation>
    </message>
    <message>
        <source>Two family games: the briefcase game and Ludo.</source>
        <translation>Dy lojëra familjare: “Gjithçka ose diçka” dhe “Mos u zemëro, njeri”.</translation>
    </message>
    <message>
        <source>Other commands: {commands}.</source>
        <translation>Komanda të tjera: {commands}.</translation>
    </message>
    <message>
        <source>a game or a lesson to open</source>
        <translation>loja ose mësimi që do të hapet</translation>
    </message>
    <message>
        <source>start with the last set-up</source>
        <translation>nis lojën me cilësimet e herës së fundit</translation>
    </message>
    <message>
        <source>open a lesson at its first step</source>
        <translation>hap një mësim në hapin e parë</translation>
    </message>
    <message>
        <source>repeat the dice and briefcases</source>
        <translation>përsërit hedhjet dhe valixhet</translation>
    </message>
    <message>
        <source>let the computer play</source>
        <translation>luan kompjuteri</translation>
    </message>
    <message>
        <source>start presenting</source>
        <translation>nis projektimin</translation>
    </message>
    <message>
        <source>show the version</source>
        <translation>shfaq versionin</translation>
    </message>
    <message>
        <source>{flag} cannot be used with FILE</source>
        <translation>{flag} nuk mund të përdoret me FILE</translation>
    </message>
    <message>
        <source>{flag} cannot be used with --lesson</source>
        <translation>{flag} nuk mund të përdoret me --lesson</translation>
    </message>
    <message>
        <source>Reads a saved game, a lesson or a list, and says what it holds or why not.</source>
        <translation>Lexon një lojë të ruajtur, një mësim ose një listë dhe tregon çfarë përmban ose pse nuk lexohet.</translation>
    </message>
    <message>
        <source>what a list holds</source>
        <translation>çfarë përmban lista</translation>
    </message>
    <message>
        <source>the letters of a text file</source>
        <translation>shkronjat e një skedari teksti</translation>
    </message>
    <message>
        <source>print the result as JSON</source>
        <translation>shfaq rezultatin si JSON</translation>
    </message>
    <message>
        <source>Runs an experiment of the probability lab without a window.</source>
        <translation>Kryen një eksperiment të laboratorit të probabilitetit, pa dritare.</translation>
    </message>
    <message>
        <source>repeat a run</source>
        <translation>përsërit një seri</translation>
    </message>
    <message>
        <source>Ludo’s rules</source>
        <translation>rregullat e lojës “Mos u zemëro”</translation>
    </message>
    <message>
        <source>for deal-round: a built-in board or your own</source>
        <translation>për deal-round: një panel i gatshëm ose juaji</translation>
    </message>
    <message>
        <source>for deal-round: who makes the offers</source>
        <translation>për deal-round: kush i bën ofertat</translation>
    </message>
    <message>
        <source>Writes a lesson’s sheet, or a quiz as a test, to a PDF without a window.</source>
        <translation>Shkruan fletën e një mësimi, ose një kuiz si test, në PDF pa dritare.</translation>
    </message>
    <message>
        <source>fresh questions on the lesson</source>
        <translation>detyra të reja për mësimin</translation>
    </message>
    <message>
        <source>how many versions of a test, from a quiz or with --practice</source>
        <translation>test në kaq grupe, nga një kuiz ose me --practice</translation>
    </message>
    <message>
        <source>another number gives other questions, or shuffles a quiz differently</source>
        <translation>një numër tjetër jep detyra të tjera ose e përzien ndryshe kuizin</translation>
    </message>
    <message>
        <source>--trials must be from 1 to {most}, not {value}</source>
        <translation>--trials duhet të jetë nga 1 deri në {most}, jo {value}</translation>
    </message>
    <message>
        <source>{flag} can be used only with deal-round</source>
        <translation>{flag} përdoret vetëm me deal-round</translation>
    </message>
    <message>
        <source>your own boards cannot be read. {why}</source>
        <translation>panelet tuaja nuk mund të lexohen. {why}</translation>
    </message>
    <message>
        <source>{flag} cannot be {value}: choose from {all}</source>
        <translation>{flag} nuk mund të jetë {value}: zgjidhni nga {all}</translation>
    </message>
    <message>
        <source>Lists the built-in lessons and your own.</source>
        <translation>Liston mësimet e gatshme dhe tuajat.</translation>
    </message>
    <message>
        <source>a key from igroteka lessons, or a file</source>
        <translation>një kod nga igroteka lessons, ose një skedar</translation>
    </message>
    <message>
        <source>with the answers and the notes</source>
        <translation>me përgjigjet dhe shënimet</translation>
    </message>
    <message>
        <source>there is no lesson {value}: choose from {all}</source>
        <translation>nuk ka mësim {value}: zgjidhni nga {all}</translation>
    </message>
    <message>
        <source>Writes everything that you have stored to one file, pupils’ names too.</source>
        <translation>Shkruan gjithçka që keni ruajtur në një skedar, edhe emrat e nxënësve.</translation>
    </message>
    <message>
        <source>Adds what is missing from a backup, and overwrites nothing.</source>
        <translation>Shton nga një kopje rezervë atë që mungon, dhe nuk zëvendëson asgjë.</translation>
    </message>
    <message>
        <source>Plays both games through the real window, and checks the resources.</source>
        <translation>Luan të dyja lojërat në dritaren e vërtetë dhe kontrollon burimet.</translation>
    </message>
    <message>
        <source>There is no display to open a window on.</source>
        <translation>Nuk ka ekran ku të hapet dritarja.</translation>
    </message>
    <message>
        <source>A system library is missing: {library}</source>
        <translation>Mungon një bibliotekë e sistemit: {library}</translation>
    </message>
    <message numerus="yes">
        <source>{count} step(s)</source>
        <translation>
            <numerusform>{count} hap</numerusform>
            <numerusform>{count} hapa</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} action(s)</source>
        <translation>
            <numerusform>{count} veprim</numerusform>
            <numerusform>{count} veprime</numerusform>
        </translation>
    </message>
    <message>
        <source>The file does not say which letters it uses. Choose with --encoding: {choices}</source>
        <translation>Skedari nuk tregon cilat shkronja përdor. Zgjidhni me --encoding: {choices}</translation>
    </message>
    <message>
        <source>A list of words, from the worst to the best:</source>
        <translation>Një listë fjalësh, nga më e keqja te më e mira:</translation>
    </message>
    <message numerus="yes">
        <source>A board of {count} amount(s):</source>
        <translation>
            <numerusform>Panel me {count} vlerë:</numerusform>
            <numerusform>Panel me {count} vlera:</numerusform>
        </translation>
    </message>
    <message>
        <source>Key</source>
        <comment>of a lesson</comment>
        <translation>Kodi</translation>
    </message>
    <message>
        <source>Ages</source>
        <translation>Mosha</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minuta</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titulli</translation>
    </message>
    <message>
        <source>Igroteka is already open, here or on another computer, and is not responding.</source>
        <translation>Igroteka është tashmë e hapur, këtu ose në një kompjuter tjetër, dhe nuk përgjigjet.</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>Diçka shkoi keq</translation>
    </message>
    <message>
        <source>Your game is saved, and you can go on. The details are in {path}.</source>
        <translation>Loja u ruajt dhe mund të vazhdoni. Hollësitë janë te {path}.</translation>
    </message>
    <message>
        <source>--versions and --seed are only for a quiz, or with --practice</source>
        <translation>--versions dhe --seed janë vetëm për kuiz ose me --practice</translation>
    </message>
    <message>
        <source>The PDF would replace the lesson’s own file.</source>
        <translation>PDF-ja do të zëvendësonte vetë skedarin e mësimit.</translation>
    </message>
    <message>
        <source>This computer has no fonts.</source>
        <translation>Ky kompjuter nuk ka asnjë font për të shkruar.</translation>
    </message>
    <message>
        <source>--practice needs a lesson with questions that Igroteka works out</source>
        <translation>--practice kërkon një mësim me pyetje që i llogarit Igroteka</translation>
    </message>
    <message>
        <source>with --practice, --seed is from 0 to {most}</source>
        <translation>me --practice, --seed është nga 0 deri në {most}</translation>
    </message>
    <message>
        <source>{trials}, seed {seed}</source>
        <translation>{trials}, fara {seed}</translation>
    </message>
    <message>
        <source>Add: {thing}</source>
        <translation>Shto: {thing}</translation>
    </message>
    <message>
        <source>How many times</source>
        <translation>Sa herë</translation>
    </message>
    <message>
        <source>Faces</source>
        <translation>Faqet</translation>
    </message>
    <message>
        <source>Sectors</source>
        <translation>Sektorët</translation>
    </message>
    <message>
        <source>The weights are hidden from the class.</source>
        <translation>Peshat janë të fshehura nga nxënësit.</translation>
    </message>
    <message>
        <source>Weights can be set for up to {faces} faces.</source>
        <translation>Peshat mund të caktohen për deri në {faces} faqe.</translation>
    </message>
    <message>
        <source>Value: {value}</source>
        <translation>Vlera: {value}</translation>
    </message>
    <message>
        <source>What is counted?</source>
        <translation>Çfarë numërohet?</translation>
    </message>
    <message>
        <source>Which result?</source>
        <translation>Cili rezultat?</translation>
    </message>
    <message>
        <source>For {value}</source>
        <translation>Për {value}</translation>
    </message>
    <message>
        <source>Prizes need numbers, or at most {most} values. Look at something else.</source>
        <translation>Për çmimet duhen numra ose të shumtën {most} vlera. Vëzhgoni diçka tjetër.</translation>
    </message>
    <message>
        <source>Prize for {value}</source>
        <translation>Çmimi për {value}</translation>
    </message>
    <message>
        <source>&amp;Build</source>
        <translation>Ndër&amp;to</translation>
    </message>
    <message>
        <source>The sum of two dice; two balls from a bag</source>
        <translation>Shuma e dy zareve; dy topa nga qesja</translation>
    </message>
    <message>
        <source>Dice, coins and bags</source>
        <translation>Zare, monedha dhe qese</translation>
    </message>
    <message>
        <source>{name}: tap the pupils who are absent</source>
        <translation>{name}: prekni ata që mungojnë</translation>
    </message>
    <message>
        <source>Present: {present} of {count}</source>
        <translation>Të pranishëm: {present} nga {count}</translation>
    </message>
    <message>
        <source>Someone must be present.</source>
        <translation>Dikush duhet të jetë i pranishëm.</translation>
    </message>
    <message>
        <source>New class</source>
        <translation>Paralele e re</translation>
    </message>
    <message>
        <source>&amp;Keep</source>
        <translation>Rua&amp;j</translation>
    </message>
    <message>
        <source>&amp;The same pupils</source>
        <translation>Të &amp;njëjtët nxënës</translation>
    </message>
    <message>
        <source>&amp;Other pupils</source>
        <translation>Nxënës të &amp;tjerë</translation>
    </message>
    <message>
        <source>There is already a class called “{name}”.</source>
        <translation>Paralelja “{name}” ekziston tashmë.</translation>
    </message>
    <message>
        <source>Give the class a name.</source>
        <translation>Vërini një emër paraleles.</translation>
    </message>
    <message>
        <source>Lists of names (*.xlsx *.xls *.ods *.csv *.txt)</source>
        <translation>Lista emrash (*.xlsx *.xls *.ods *.csv *.txt)</translation>
    </message>
    <message>
        <source>Read names from a file</source>
        <translation>Lexo emrat nga një skedar</translation>
    </message>
    <message>
        <source>There is nothing to paste. Copy the names first.</source>
        <translation>Nuk ka asgjë për të ngjitur. Së pari kopjoni emrat.</translation>
    </message>
    <message>
        <source>Import a class</source>
        <translation>Importo një paralele</translation>
    </message>
    <message>
        <source>&amp;Use these names</source>
        <translation>&amp;Përdor këta emra</translation>
    </message>
    <message>
        <source>Full name</source>
        <translation>Emri i plotë</translation>
    </message>
    <message>
        <source>First name</source>
        <translation>Emri</translation>
    </message>
    <message>
        <source>Surname</source>
        <translation>Mbiemri</translation>
    </message>
    <message>
        <source>The list already has names</source>
        <translation>Lista ka tashmë emra</translation>
    </message>
    <message>
        <source>No names were found.</source>
        <translation>Nuk u gjet asnjë emër.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Shto</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Zëvendëso</translation>
    </message>
    <message>
        <source>Add the new names to them, or replace them?</source>
        <translation>Të shtohen emrat e rinj apo të zëvendësohet lista?</translation>
    </message>
    <message>
        <source>From the sheet “{sheet}”.</source>
        <translation>Nga fleta “{sheet}”.</translation>
    </message>
    <message numerus="yes">
        <source>{count} pupil(s)</source>
        <translation>
            <numerusform>{count} nxënës</numerusform>
            <numerusform>{count} nxënës</numerusform>
        </translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Paralelja</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Nxënësit</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Ekipet</translation>
    </message>
    <message>
        <source>Absent today</source>
        <translation>Mungojnë sot</translation>
    </message>
    <message>
        <source>The class will be deleted for good, with its name and its pupils’ names everywhere in Igroteka.

The results stay, without names. Files that you have saved or exported yourself are not changed.</source>
        <translation>Paralelja fshihet përgjithmonë, bashkë me emrin e saj dhe emrat e nxënësve kudo në Igrotekë.

Rezultatet mbeten, pa emra. Skedarët që i keni ruajtur ose eksportuar vetë nuk ndryshojnë.</translation>
    </message>
    <message>
        <source>Delete the class “{name}”?</source>
        <translation>Të fshihet paralelja “{name}”?</translation>
    </message>
    <message>
        <source>Delete the class</source>
        <translation>Fshi paralelen</translation>
    </message>
    <message>
        <source>This result cannot be read</source>
        <translation>Ky rezultat nuk mund të lexohet</translation>
    </message>
    <message>
        <source>It is damaged.</source>
        <translation>Është i dëmtuar.</translation>
    </message>
    <message>
        <source>Save for Excel</source>
        <translation>Ruaj për Excel</translation>
    </message>
    <message>
        <source>Delete the result</source>
        <translation>Fshi rezultatin</translation>
    </message>
    <message>
        <source>&amp;Correct</source>
        <translation>&amp;Korrigjo</translation>
    </message>
    <message>
        <source>&amp;Continue the lesson</source>
        <translation>&amp;Vazhdo mësimin</translation>
    </message>
    <message>
        <source>&amp;Play the missed ones</source>
        <translation>&amp;Luaj të gabuarat</translation>
    </message>
    <message>
        <source>All classes</source>
        <translation>Të gjitha paralelet</translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>Të gjitha mësimet</translation>
    </message>
    <message>
        <source>Click a result to see it.</source>
        <translation>Shtypni një rezultat për ta parë.</translation>
    </message>
    <message>
        <source>{result}

Its points, prizes and votes will be deleted for good. The class stays.</source>
        <translation>{result}

Pikët, fitimet dhe votimet me dorë fshihen përgjithmonë. Paralelja mbetet.</translation>
    </message>
    <message>
        <source>The latest {listed} of {count}. Choose a class or a lesson to see others.</source>
        <translation>{listed} të fundit nga {count}. Për të tjerat zgjidhni një paralele ose një mësim.</translation>
    </message>
    <message>
        <source>Excel workbooks (*.xlsx)</source>
        <translation>Skedarë Excel (*.xlsx)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Eksporto</translation>
    </message>
    <message>
        <source>Delete this result?</source>
        <translation>Të fshihet ky rezultat?</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Po llogaritet…</translation>
    </message>
    <message>
        <source>What is the new question about?</source>
        <translation>Çfarë kërkon pyetja e re?</translation>
    </message>
    <message>
        <source>Closed briefcases: {count}</source>
        <translation>Valixhe të mbyllura: {count}</translation>
    </message>
    <message>
        <source>At which offer?</source>
        <translation>Te cila ofertë?</translation>
    </message>
    <message>
        <source>Which position?</source>
        <translation>Cili pozicion?</translation>
    </message>
    <message>
        <source>Change this one…</source>
        <translation>Ndrysho këtë…</translation>
    </message>
    <message>
        <source>Build a new one…</source>
        <translation>Ndërto një të re…</translation>
    </message>
    <message>
        <source>Which trial?</source>
        <translation>Cila provë?</translation>
    </message>
    <message>
        <source>The lesson needs a title.</source>
        <translation>Mësimit i duhet një titull.</translation>
    </message>
    <message>
        <source>Is step {number} still the same question?</source>
        <translation>A është e njëjta pyetje në hapin {number}?</translation>
    </message>
    <message>
        <source>&amp;Yes, the same</source>
        <translation>&amp;Po, e njëjta</translation>
    </message>
    <message>
        <source>&amp;No, show no answer</source>
        <translation>&amp;Jo, pa përgjigje</translation>
    </message>
    <message>
        <source>A lesson has at most {count} steps besides your own questions.</source>
        <translation>Një mësim ka të shumtën {count} hapa përveç pyetjeve tuaja.</translation>
    </message>
    <message>
        <source>Only your own question can have a picture.</source>
        <translation>Vetëm pyetjet tuaja mund të kenë imazh.</translation>
    </message>
    <message>
        <source>No class</source>
        <translation>Pa paralele</translation>
    </message>
    <message>
        <source>Amounts: {count}, from {least} to {most}. Offers: {offers}.</source>
        <translation>{count} vlera, nga {least} deri në {most}. Numri i ofertave: {offers}.</translation>
    </message>
    <message>
        <source>{activity} ({minutes} min)</source>
        <translation>{activity} ({minutes} min)</translation>
    </message>
    <message>
        <source>{number}. {question} ({minutes} min)</source>
        <translation>{number}. {question} ({minutes} min)</translation>
    </message>
    <message>
        <source>A lesson has at most {count} steps.</source>
        <translation>Mësimi ka të shumtën {count} hapa.</translation>
    </message>
    <message>
        <source>A lesson needs at least one step.</source>
        <translation>Mësimit i duhet të paktën një hap.</translation>
    </message>
    <message>
        <source>Remove step {number}?</source>
        <translation>Të hiqet hapi {number}?</translation>
    </message>
    <message>
        <source>What you wrote in it will be lost.</source>
        <translation>Ajo që keni shkruar në të do të humbasë.</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Hiq</translation>
    </message>
    <message>
        <source>Shorten this text from {count} to {limit} characters.</source>
        <translation>Shkurtojeni tekstin nga {count} në {limit} shenja.</translation>
    </message>
    <message>
        <source>{count} too many</source>
        <translation>{count} tepër</translation>
    </message>
    <message>
        <source>Save as a file for a colleague</source>
        <translation>Ruaj si skedar për një koleg</translation>
    </message>
    <message>
        <source>Open a colleague’s lesson</source>
        <translation>Hap mësimin e një kolegu</translation>
    </message>
    <message>
        <source>Igroteka lessons (*{suffix})</source>
        <translation>Mësime të Igrotekës (*{suffix})</translation>
    </message>
    <message>
        <source>This step needs a question.</source>
        <translation>Këtij hapi i duhet një pyetje.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Zgjidh…</translation>
    </message>
    <message>
        <source>On a Ludo board, it is the dark pieces’ turn. Pieces start on the arrow by their garage, and the squares with their symbol are their home.</source>
        <translation>Në lojën “Mos u zemëro” hedh lojtari me figurat e errëta. Figurat nisen nga shigjeta pranë garazhit të tyre, ndërsa fushat katrore me shenjën e tyre janë shtëpia.</translation>
    </message>
    <message>
        <source>{face} captures</source>
        <translation>me {face} kapet një figurë</translation>
    </message>
    <message>
        <source>{face} brings a piece out</source>
        <translation>me {face} del një figurë</translation>
    </message>
    <message>
        <source>{face} gets a piece home</source>
        <translation>me {face} një figurë hyn në shtëpi</translation>
    </message>
    <message>
        <source>{face} moves a piece</source>
        <translation>me {face} lëviz një figurë</translation>
    </message>
    <message>
        <source>The trial</source>
        <translation>Prova</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Numërimet</translation>
    </message>
    <message>
        <source>Relative frequency</source>
        <translation>Frekuenca relative</translation>
    </message>
    <message>
        <source>Running graph</source>
        <translation>Grafiku i ecurisë</translation>
    </message>
    <message>
        <source>Sample space</source>
        <translation>Rezultatet e mundshme</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Pema</translation>
    </message>
    <message>
        <source>Exact chance</source>
        <translation>Probabiliteti i saktë</translation>
    </message>
    <message>
        <source>Two events</source>
        <translation>Dy ngjarje</translation>
    </message>
    <message>
        <source>Expected value</source>
        <translation>Vlera e pritur</translation>
    </message>
    <message>
        <source>Intervals</source>
        <translation>Intervalet</translation>
    </message>
    <message>
        <source>Intervals as a table</source>
        <translation>Intervalet në tabelë</translation>
    </message>
    <message>
        <source>As a table</source>
        <translation>Si tabelë</translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation>Përfundimi</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Prapa</translation>
    </message>
    <message>
        <source>Beat the ones below first.</source>
        <translation>Së pari mposht ata më poshtë.</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Rezultatet</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Shpjego</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Më shumë</translation>
    </message>
    <message>
        <source>The problem</source>
        <translation>Detyra</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pyetja</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Vazhdo</translation>
    </message>
    <message>
        <source>The trials must be a whole number from 1 to {most}.</source>
        <translation>Numri i provave duhet të jetë numër i plotë nga 1 deri në {most}.</translation>
    </message>
    <message>
        <source>The average prize</source>
        <translation>Fitimi mesatar</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Ndalo</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Nis</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Parashiko</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Rregullat</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Hapi tjetër</translation>
    </message>
    <message>
        <source>Any number of trials</source>
        <translation>Numër tjetër provash</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Paneli</translation>
    </message>
    <message>
        <source>Banker</source>
        <translation>Bankieri</translation>
    </message>
    <message>
        <source>What is the chance of the most frequent result?</source>
        <translation>Sa është probabiliteti i rezultatit më të shpeshtë?</translation>
    </message>
    <message>
        <source>How many trials?</source>
        <translation>Sa prova?</translation>
    </message>
    <message>
        <source>This experiment cannot run</source>
        <translation>Ky eksperiment nuk mund të kryhet</translation>
    </message>
    <message>
        <source>No trial has been counted yet</source>
        <translation>Ende s’është numëruar asnjë provë</translation>
    </message>
    <message>
        <source>Run the experiment first.</source>
        <translation>Së pari nisni eksperimentin.</translation>
    </message>
    <message>
        <source>The conclusion comes when the run ends.</source>
        <translation>Përfundimi shfaqet kur të mbarojë seria.</translation>
    </message>
    <message>
        <source>Guess its chance</source>
        <translation>Parashiko probabilitetin</translation>
    </message>
    <message>
        <source>Which will be highest?</source>
        <translation>Cili do të dalë më lart?</translation>
    </message>
    <message>
        <source>Its condition can never happen.</source>
        <translation>Kushti i saj nuk mund të plotësohet kurrë.</translation>
    </message>
    <message>
        <source>This trial cannot be run</source>
        <translation>Kjo provë nuk mund të kryhet</translation>
    </message>
    <message>
        <source>My trials</source>
        <translation>Provat e mia</translation>
    </message>
    <message>
        <source>The trials that you have built</source>
        <translation>Provat që keni ndërtuar</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Ndërto</translation>
    </message>
    <message>
        <source>Probability lab</source>
        <translation>Laboratori i probabilitetit</translation>
    </message>
    <message>
        <source>Ready-made trials</source>
        <translation>Prova të gatshme</translation>
    </message>
    <message>
        <source>Choose a trial, or build your own</source>
        <translation>Zgjidhni një provë të gatshme ose ndërtoni tuajën</translation>
    </message>
    <message>
        <source>Word problems</source>
        <translation>Detyra me tekst</translation>
    </message>
    <message>
        <source>Choose a problem, or build your own</source>
        <translation>Zgjidhni një detyrë ose ndërtoni tuajën</translation>
    </message>
    <message>
        <source>From the games</source>
        <translation>Nga lojërat</translation>
    </message>
    <message>
        <source>Questions about the two games</source>
        <translation>Pyetje që lindin nga dy lojërat</translation>
    </message>
    <message>
        <source>Change the trial</source>
        <translation>Ndrysho provën</translation>
    </message>
    <message>
        <source>Delete the trial</source>
        <translation>Fshi provën</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galeria</translation>
    </message>
    <message>
        <source>Delete “{name}”?</source>
        <translation>Të fshihet “{name}”?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Fshi</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Kjo nuk mund të zhbëhet.</translation>
    </message>
    <message>
        <source>&amp;Pool</source>
        <translation>&amp;Bashko</translation>
    </message>
    <message>
        <source>A row needs {needed} counts, but pasted row {row} has {found}.</source>
        <translation>Një rresht duhet të ketë {needed} numra, por rreshti i ngjitur {row} ka {found}.</translation>
    </message>
    <message>
        <source>“{text}” is not a count. Use only digits.</source>
        <translation>“{text}” nuk është numër rastesh. Përdorni vetëm shifra.</translation>
    </message>
    <message>
        <source>All groups together can have at most {most} trials.</source>
        <translation>Të gjitha grupet bashkë mund të kenë të shumtën {most} prova.</translation>
    </message>
    <message>
        <source>There is room for {most} groups.</source>
        <translation>Ka vend për {most} grupe.</translation>
    </message>
    <message>
        <source>&amp;Remove group {number}</source>
        <translation>&amp;Hiq grupin {number}</translation>
    </message>
    <message>
        <source>Up to a million</source>
        <translation>Deri në një milion</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Nga fillimi</translation>
    </message>
    <message>
        <source>The groups’ tallies</source>
        <translation>Numërimet e grupeve</translation>
    </message>
    <message>
        <source>Our guess</source>
        <translation>Parashikimi</translation>
    </message>
    <message>
        <source>Peek at the weights</source>
        <translation>Shiko fshehur peshat</translation>
    </message>
    <message>
        <source>How many more trials?</source>
        <translation>Edhe sa prova?</translation>
    </message>
    <message>
        <source>Gives it away</source>
        <translation>Zbulon sekretin</translation>
    </message>
    <message>
        <source>Compare with a new run</source>
        <translation>Seri e re pranë kësaj</translation>
    </message>
    <message>
        <source>What chance does the class guess?</source>
        <translation>Sa është probabiliteti sipas paraleles?</translation>
    </message>
    <message>
        <source>Run some with +1, +10 or +100.</source>
        <translation>Bëni disa me +1, +10 ose +100.</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Provat</translation>
    </message>
    <message>
        <source>A run holds at most {trials}. Start a new one under More.</source>
        <translation>Një seri ka të shumtën {trials}. Nisni një të re te “Më shumë”.</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Koha mbaroi</translation>
    </message>
    <message>
        <source>Correct the count</source>
        <translation>Ndreq numërimin</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>U krye</translation>
    </message>
    <message>
        <source>Which count is wrong?</source>
        <translation>Cili numër është gabim?</translation>
    </message>
    <message>
        <source>How many hands for {letter}?</source>
        <translation>Sa duar për {letter}?</translation>
    </message>
    <message>
        <source>Type one whole number for each choice, with spaces between them.</source>
        <translation>Shkruani një numër të plotë për çdo përgjigje, me hapësira mes tyre.</translation>
    </message>
    <message>
        <source>{letter} can have at most {most}.</source>
        <translation>Për {letter} mund të ketë të shumtën {most}.</translation>
    </message>
    <message>
        <source>Everybody here took the deal</source>
        <translation>Të gjithë të pranishmit kanë pranuar</translation>
    </message>
    <message>
        <source>All say deal</source>
        <translation>Pranojnë të gjithë</translation>
    </message>
    <message>
        <source>{offer}. Tap everybody who says deal, then confirm.</source>
        <translation>{offer}. Prekni ata që pranojnë, pastaj konfirmoni.</translation>
    </message>
    <message>
        <source>{offer}. How many say deal?</source>
        <translation>{offer}. Sa pranojnë?</translation>
    </message>
    <message>
        <source>Give a whole number from 0 to {most}.</source>
        <translation>Shkruani një numër të plotë nga 0 deri në {most}.</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>Klasa</translation>
    </message>
    <message>
        <source>Lab</source>
        <comment>a button in the classroom</comment>
        <translation>Laboratori</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Paralelet</translation>
    </message>
    <message>
        <source>Lessons in probability</source>
        <translation>Mësime për probabilitetin</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Vazhdo</translation>
    </message>
    <message>
        <source>New quiz</source>
        <translation>Kuiz i ri</translation>
    </message>
    <message>
        <source>In any subject</source>
        <translation>Në çdo lëndë</translation>
    </message>
    <message>
        <source>Quizzes</source>
        <translation>Kuizet</translation>
    </message>
    <message>
        <source>Ready to play</source>
        <translation>Gati për t’u luajtur</translation>
    </message>
    <message>
        <source>My lesson</source>
        <translation>Mësimi im</translation>
    </message>
    <message>
        <source>Mine, for {who}</source>
        <translation>Imi ({who})</translation>
    </message>
    <message>
        <source>Open a lesson file</source>
        <translation>Hap një skedar mësimi</translation>
    </message>
    <message>
        <source>Print a test</source>
        <translation>Printo një test</translation>
    </message>
    <message>
        <source>Print a Ludo board</source>
        <translation>Printo lojën “Mos u zemëro”</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Printo</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Ndrysho</translation>
    </message>
    <message>
        <source>Copy and edit</source>
        <translation>Kopjo e ndrysho</translation>
    </message>
    <message>
        <source>Continue: {who}</source>
        <translation>Vazhdo: {who}</translation>
    </message>
    <message>
        <source>Done already</source>
        <comment>a class has had this lesson</comment>
        <translation>E ka bërë</translation>
    </message>
    <message>
        <source>Your classes’ results will stay.</source>
        <translation>Rezultatet e paraleleve që e kanë zhvilluar mbeten.</translation>
    </message>
    <message>
        <source>Start without names</source>
        <translation>Fillo pa emra</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>a lesson</comment>
        <translation>Fillo</translation>
    </message>
    <message>
        <source>All decide together</source>
        <translation>Vendosin së bashku</translation>
    </message>
    <message>
        <source>Number of pupils</source>
        <translation>Numri i nxënësve</translation>
    </message>
    <message>
        <source>Each decides alone</source>
        <translation>Secili vendos vetë</translation>
    </message>
    <message>
        <source>With their names</source>
        <translation>Me listën e emrave</translation>
    </message>
    <message>
        <source>How many pupils are there?</source>
        <translation>Sa nxënës janë?</translation>
    </message>
    <message>
        <source>A latecomer</source>
        <translation>Erdhi me vonesë</translation>
    </message>
    <message>
        <source>Who is absent?</source>
        <translation>Kush mungon?</translation>
    </message>
    <message>
        <source>Change the teams</source>
        <translation>Ndrysho ekipet</translation>
    </message>
    <message>
        <source>Print the sheet</source>
        <translation>Printo fletën</translation>
    </message>
    <message>
        <source>Change the lesson or the class</source>
        <translation>Ndrysho mësimin ose paralelen</translation>
    </message>
    <message>
        <source>Who has arrived?</source>
        <translation>Kush erdhi?</translation>
    </message>
    <message>
        <source>{title}: another round</source>
        <translation>{title}: edhe një raund</translation>
    </message>
    <message>
        <source>To the question</source>
        <translation>Te pyetja</translation>
    </message>
    <message>
        <source>Briefcase {number} is ours</source>
        <translation>Valixhja {number} është jona</translation>
    </message>
    <message>
        <source>First, a question</source>
        <translation>Së pari, një pyetje</translation>
    </message>
    <message>
        <source>Nobody decides yet</source>
        <translation>Ende nuk vendos askush</translation>
    </message>
    <message>
        <source>Finish the game</source>
        <translation>Mbaro lojën</translation>
    </message>
    <message>
        <source>Any briefcase</source>
        <translation>Cilado valixhe</translation>
    </message>
    <message>
        <source>Open them</source>
        <translation>Hapi ato</translation>
    </message>
    <message>
        <source>Open one</source>
        <translation>Hap një</translation>
    </message>
    <message>
        <source>All took the deal. What if we had played on?</source>
        <translation>Të gjithë pranuan. Çfarë do të vinte më pas?</translation>
    </message>
    <message>
        <source>No guess</source>
        <translation>Pa parashikim</translation>
    </message>
    <message>
        <source>The next question is about a later offer: {count} to open</source>
        <translation>Pyetja tjetër është për një ofertë të mëvonshme: hapni edhe {count}</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Luaj</translation>
    </message>
    <message>
        <source>Skip the step</source>
        <translation>Kalo hapin</translation>
    </message>
    <message>
        <source>Choose our briefcase</source>
        <translation>Zgjidh valixhen tonë</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Provoje</translation>
    </message>
    <message>
        <source>Real dice</source>
        <translation>Zare të vërteta</translation>
    </message>
    <message>
        <source>In words</source>
        <translation>Me fjalë</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>Koha</translation>
    </message>
    <message>
        <source>Pick a pupil</source>
        <translation>Thirr dikë</translation>
    </message>
    <message>
        <source>Another like this</source>
        <translation>Edhe një si kjo</translation>
    </message>
    <message>
        <source>Practice · Level {level}</source>
        <translation>Ushtrim · Niveli {level}</translation>
    </message>
    <message>
        <source>Back to the lesson</source>
        <translation>Kthehu te mësimi</translation>
    </message>
    <message>
        <source>Vote</source>
        <translation>Votimi</translation>
    </message>
    <message>
        <source>This question does not count for points or marks.</source>
        <translation>Kjo pyetje nuk sjell pikë, as vlerësim.</translation>
    </message>
    <message>
        <source>Easier</source>
        <translation>Më e lehtë</translation>
    </message>
    <message>
        <source>Harder</source>
        <translation>Më e vështirë</translation>
    </message>
    <message>
        <source>Choice {number} is right</source>
        <translation>Alternativa {number} është e saktë</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Përgjigjja</translation>
    </message>
    <message>
        <source>Model answer</source>
        <translation>Përgjigje model</translation>
    </message>
    <message>
        <source>The class will see your question like this</source>
        <translation>Kështu do ta shohin nxënësit pyetjen</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg)</source>
        <translation>Imazhe (*.png *.jpg *.jpeg)</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Zgjidhni një imazh</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Pikët</translation>
    </message>
    <message>
        <source>Which teams got it right?</source>
        <translation>Cilat ekipe u përgjigjën saktë?</translation>
    </message>
    <message>
        <source>Count the hands</source>
        <translation>Numëro duart</translation>
    </message>
    <message>
        <source>Answer: {answer}</source>
        <translation>Përgjigjja: {answer}</translation>
    </message>
    <message>
        <source>More answers</source>
        <translation>Përgjigje të tjera</translation>
    </message>
    <message>
        <source>What we have learnt</source>
        <translation>Çfarë mësuam</translation>
    </message>
    <message>
        <source>Exit question</source>
        <translation>Pyetja përmbyllëse</translation>
    </message>
    <message>
        <source>The teacher’s note</source>
        <translation>Shënim për mësimdhënësin</translation>
    </message>
    <message>
        <source>Luck or decision</source>
        <translation>Fat apo vendim</translation>
    </message>
    <message>
        <source>Page {page} of {pages}</source>
        <translation>Faqja {page} nga {pages}</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>Dokumente PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Igroteka</source>
        <translation>Igroteka</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Ruaj si PDF</translation>
    </message>
    <message>
        <source>The PDF is saved in “{folder}”.</source>
        <translation>PDF-ja u ruajt në dosjen “{folder}”.</translation>
    </message>
    <message>
        <source>Set one up in the system’s settings, or save a PDF and print that elsewhere.</source>
        <translation>Shtoni një printer te cilësimet e sistemit, ose ruani një PDF dhe printojeni diku tjetër.</translation>
    </message>
    <message>
        <source>This computer has no printer</source>
        <translation>Ky kompjuter nuk ka printer</translation>
    </message>
    <message>
        <source>Check that the printer is on and connected, or save a PDF.</source>
        <translation>Kontrolloni nëse printeri është i ndezur dhe i lidhur, ose ruani një PDF.</translation>
    </message>
    <message>
        <source>The pages could not be printed</source>
        <translation>Faqet nuk u printuan</translation>
    </message>
    <message>
        <source>For pupils</source>
        <translation>Për nxënësit</translation>
    </message>
    <message>
        <source>Track of {count} squares</source>
        <translation>Shteg me {count} fusha</translation>
    </message>
    <message>
        <source>For six players</source>
        <translation>Për gjashtë lojtarë</translation>
    </message>
    <message>
        <source>Preparing the pages…</source>
        <translation>Po përgatiten faqet…</translation>
    </message>
    <message numerus="yes">
        <source>{count} version(s)</source>
        <translation>
            <numerusform>{count} grup</numerusform>
            <numerusform>{count} grupe</numerusform>
        </translation>
    </message>
    <message>
        <source>Tick the lessons that the test covers.</source>
        <translation>Shënoni mësimet që përfshin testi.</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Çelësi i përgjigjeve</translation>
    </message>
    <message>
        <source>{name}: one less</source>
        <translation>{name}: një më pak</translation>
    </message>
    <message>
        <source>{name}: one more</source>
        <translation>{name}: një më shumë</translation>
    </message>
    <message>
        <source>Choose a whole number from {least} to {most}.</source>
        <translation>Zgjidhni një numër të plotë nga {least} deri në {most}.</translation>
    </message>
    <message>
        <source>“{name}” cannot be opened</source>
        <translation>“{name}” nuk mund të hapet</translation>
    </message>
    <message>
        <source>Your unfinished changes are back.</source>
        <translation>Ndryshimet tuaja të papërfunduara u rikthyen.</translation>
    </message>
    <message>
        <source>If you do not keep them, they will be lost.</source>
        <translation>Ajo që keni shkruar humbet nëse nuk e ruani.</translation>
    </message>
    <message>
        <source>Keep your changes?</source>
        <translation>Të ruhen ndryshimet?</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Mos ruaj</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Të gjithë skedarët (*)</translation>
    </message>
    <message>
        <source>Do you want to replace it?</source>
        <translation>Të zëvendësohet skedari?</translation>
    </message>
    <message>
        <source>This computer’s disk is full.</source>
        <translation>Disku i këtij kompjuteri është plot.</translation>
    </message>
    <message>
        <source>Saving “{name}”…</source>
        <translation>Po ruhet “{name}”…</translation>
    </message>
    <message>
        <source>“{name}” is saved in “{folder}”.</source>
        <translation>“{name}” u ruajt në “{folder}”.</translation>
    </message>
    <message>
        <source>Its contents could not be prepared.</source>
        <translation>Përmbajtja e tij nuk mund të lexohej ose të përgatitej.</translation>
    </message>
    <message>
        <source>“{name}” cannot be saved</source>
        <translation>“{name}” nuk mund të ruhet</translation>
    </message>
    <message>
        <source>A file’s name cannot contain a slash.</source>
        <translation>Emri i skedarit nuk mund të ketë vijë të pjerrët.</translation>
    </message>
    <message>
        <source>“{name}” already exists</source>
        <translation>“{name}” ekziston tashmë</translation>
    </message>
    <message>
        <source>CSV tables (*.csv)</source>
        <translation>Tabela CSV (*.csv)</translation>
    </message>
    <message>
        <source>{path} could not be read. {cause}</source>
        <translation>{path} nuk u lexua dot. {cause}</translation>
    </message>
    <message>
        <source>A file could not be read and was set aside as {path}. {cause}</source>
        <translation>Një skedar nuk u lexua dot dhe u la mënjanë si {path}. {cause}</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>E çelët</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>E errët</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Kontrast i lartë</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Ngadalë</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Shpejt</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Sipas sistemit</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Fikur</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Menjëherë</translation>
    </message>
    <message>
        <source>Clear the marks</source>
        <translation>Pastro shenjat</translation>
    </message>
    <message>
        <source>Deal or no deal?</source>
        <translation>Pranoni apo refuzoni?</translation>
    </message>
    <message>
        <source>Save this board?</source>
        <translation>Të ruhet ky panel?</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Ruaj</translation>
    </message>
    <message>
        <source>The rounds must be whole numbers that add up to {count}.</source>
        <translation>Raundet duhet të jenë numra të plotë që së bashku bëjnë {count}.</translation>
    </message>
    <message>
        <source>The list is too short. It needs at least {least}.</source>
        <translation>Lista është shumë e shkurtër. Duhen të paktën {least}.</translation>
    </message>
    <message>
        <source>&amp;Replace the prizes</source>
        <translation>&amp;Zëvendëso çmimet</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Vlera</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etiketa</translation>
    </message>
    <message>
        <source>Type an amount beside each label.</source>
        <translation>Shkruani një vlerë pranë çdo etikete.</translation>
    </message>
    <message>
        <source>Lists of prizes (*.xlsx *.xls *.ods *.csv *.tsv *.txt)</source>
        <translation>Lista çmimesh (*.xlsx *.xls *.ods *.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>Import a board</source>
        <translation>Importo panel</translation>
    </message>
    <message>
        <source>If you do not save it, it will be lost.</source>
        <translation>Ajo që keni shkruar humbet nëse nuk e ruani.</translation>
    </message>
    <message>
        <source>Click Delete again to delete this board for good.</source>
        <translation>Klikoni sërish “Fshi” për ta fshirë këtë panel përgjithmonë.</translation>
    </message>
    <message>
        <source>This prize is number {place} in the top ten.</source>
        <translation>Ky fitim zë vendin {place} në dhjetëshen e parë.</translation>
    </message>
    <message>
        <source>&amp;Use these prizes</source>
        <translation>&amp;Përdor këto çmime</translation>
    </message>
    <message numerus="yes">
        <source>{count} prize(s) found.</source>
        <translation>
            <numerusform>U gjet {count} çmim.</numerusform>
            <numerusform>U gjetën {count} çmime.</numerusform>
        </translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>Këshillë</translation>
    </message>
    <message>
        <source>Show a figure</source>
        <translation>Shfaq tregues</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Treguesit</translation>
    </message>
    <message>
        <source>Look back</source>
        <translation>Përmbledhja</translation>
    </message>
    <message>
        <source>Put away</source>
        <translation>Largo</translation>
    </message>
    <message>
        <source>The computer is playing</source>
        <translation>Po luan kompjuteri</translation>
    </message>
    <message>
        <source>It stays closed until the end</source>
        <translation>Mbetet e mbyllur deri në fund</translation>
    </message>
    <message>
        <source>Everybody shares it</source>
        <translation>Është e përbashkët për të gjithë</translation>
    </message>
    <message>
        <source>Choose your briefcase</source>
        <translation>Zgjidhni valixhen tuaj</translation>
    </message>
    <message>
        <source>Open my briefcase</source>
        <translation>Hap valixhen time</translation>
    </message>
    <message>
        <source>Open our briefcase</source>
        <translation>Hap valixhen tonë</translation>
    </message>
    <message>
        <source>Or {name} opens another, to see what would have happened</source>
        <translation>Ose {name} hap një tjetër, për të parë ç’do të ndodhte</translation>
    </message>
    <message>
        <source>What does the banker offer?</source>
        <translation>Sa ofron bankieri?</translation>
    </message>
    <message>
        <source>Or see what would have happened: {count} to open</source>
        <translation>Ose hapni edhe {count} dhe shihni ç’do të kishte ndodhur</translation>
    </message>
    <message>
        <source>See what you sold</source>
        <translation>Shikoni çfarë shitët</translation>
    </message>
    <message>
        <source>Swap briefcases</source>
        <translation>Ndërro valixhet</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Mbaj timen</translation>
    </message>
    <message>
        <source>The best prize: {prize}</source>
        <translation>Çmimi më i mirë: {prize}</translation>
    </message>
    <message>
        <source>The easiest job: {prize}</source>
        <translation>Puna më e lehtë: {prize}</translation>
    </message>
    <message>
        <source>Your job: {prize}</source>
        <translation>Puna juaj: {prize}</translation>
    </message>
    <message>
        <source>You won {prize}</source>
        <translation>Fituat: {prize}</translation>
    </message>
    <message>
        <source>{round}: hope to open the hard jobs</source>
        <translation>{round}: shpresoni të hapni punët e rënda</translation>
    </message>
    <message>
        <source>{round}: hope to open the small prizes</source>
        <translation>{round}: shpresoni të hapni çmimet e vogla</translation>
    </message>
    <message>
        <source>You win what is in your briefcase</source>
        <translation>Fitoni atë që ka valixhja juaj</translation>
    </message>
    <message>
        <source>{one} or {other}?</source>
        <translation>{one} apo {other}?</translation>
    </message>
    <message>
        <source>Better than the offer: {better}. Worse: {worse}.</source>
        <translation>Më të mira se oferta: {better}. Më të këqija: {worse}.</translation>
    </message>
    <message>
        <source>It could go either way.</source>
        <translation>Gjasat janë të barabarta.</translation>
    </message>
    <message>
        <source>An apple</source>
        <translation>Një mollë</translation>
    </message>
    <message>
        <source>A lollipop</source>
        <translation>Një lëpirëse</translation>
    </message>
    <message>
        <source>Popcorn</source>
        <translation>Kokoshka</translation>
    </message>
    <message>
        <source>Chocolate</source>
        <translation>Çokollatë</translation>
    </message>
    <message>
        <source>Ice cream</source>
        <translation>Akullore</translation>
    </message>
    <message>
        <source>Pancakes</source>
        <translation>Palaçinka</translation>
    </message>
    <message>
        <source>A late bedtime</source>
        <translation>Gjumë më vonë</translation>
    </message>
    <message>
        <source>Pizza</source>
        <translation>Picë</translation>
    </message>
    <message>
        <source>The cinema</source>
        <translation>Kinema</translation>
    </message>
    <message>
        <source>A day at the lake</source>
        <translation>Një ditë në liqen</translation>
    </message>
    <message>
        <source>Cleaning the bathroom</source>
        <translation>Pastrimi i banjës</translation>
    </message>
    <message>
        <source>Peeling peppers</source>
        <translation>Qërimi i specave</translation>
    </message>
    <message>
        <source>Washing up</source>
        <translation>Larja e enëve</translation>
    </message>
    <message>
        <source>Dusting</source>
        <translation>Fshirja e pluhurit</translation>
    </message>
    <message>
        <source>Hanging out the washing</source>
        <translation>Nderja e rrobave</translation>
    </message>
    <message>
        <source>Emptying the bin</source>
        <translation>Hedhja e plehrave</translation>
    </message>
    <message>
        <source>Going for bread</source>
        <translation>Blerja e bukës</translation>
    </message>
    <message>
        <source>Laying the table</source>
        <translation>Shtrimi i tryezës</translation>
    </message>
    <message>
        <source>Watering the flowers</source>
        <translation>Ujitja e luleve</translation>
    </message>
    <message>
        <source>A day off</source>
        <translation>Një ditë pushim</translation>
    </message>
    <message>
        <source>Keep {number}</source>
        <translation>Mbaj {number}</translation>
    </message>
    <message>
        <source>Swap for {number}</source>
        <translation>Ndërro me {number}</translation>
    </message>
    <message>
        <source>{name}: keep or swap?</source>
        <translation>{name}: e mbani apo e ndërroni?</translation>
    </message>
    <message>
        <source>You win what is in the one you choose</source>
        <translation>Fitoni atë që ka valixhja që zgjidhni</translation>
    </message>
    <message>
        <source>Tap everybody who swaps, then confirm.</source>
        <translation>Prekni ata që ndërrojnë, pastaj konfirmoni.</translation>
    </message>
    <message>
        <source>Keep or swap?</source>
        <translation>E mbani apo e ndërroni?</translation>
    </message>
    <message>
        <source>How many swap?</source>
        <translation>Sa veta ndërrojnë?</translation>
    </message>
    <message>
        <source>All swap</source>
        <translation>Të gjithë ndërrojnë</translation>
    </message>
    <message>
        <source>Open briefcase {number}</source>
        <translation>Hap valixhen {number}</translation>
    </message>
    <message>
        <source>Open both</source>
        <translation>Hapi të dyja</translation>
    </message>
    <message>
        <source>Open the last briefcase</source>
        <translation>Hapni valixhen e fundit</translation>
    </message>
    <message>
        <source>Deal!</source>
        <translation>Pranoj!</translation>
    </message>
    <message>
        <source>{round}: hope for small amounts</source>
        <translation>{round}: shpresoni për vlera të vogla</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Pranoj</translation>
    </message>
    <message>
        <source>No deal</source>
        <translation>Refuzoj</translation>
    </message>
    <message>
        <source>{name}: deal or no deal?</source>
        <translation>{name}: pranoni apo refuzoni?</translation>
    </message>
    <message>
        <source>Briefcase {number}</source>
        <translation>Valixhja {number}</translation>
    </message>
    <message>
        <source>Nobody was right, so the banker keeps it</source>
        <translation>Askush nuk e gjeti, prandaj e mban bankieri</translation>
    </message>
    <message>
        <source>The offer was {amount}</source>
        <translation>Oferta ishte {amount}</translation>
    </message>
    <message>
        <source>Choose the last briefcase</source>
        <translation>Zgjidhni valixhen e fundit</translation>
    </message>
    <message>
        <source>Choose a briefcase</source>
        <translation>Zgjidhni një valixhe</translation>
    </message>
    <message>
        <source>Take the briefcase</source>
        <translation>Marrim valixhen</translation>
    </message>
    <message>
        <source>Take the offer</source>
        <translation>Marrim ofertën</translation>
    </message>
    <message>
        <source>Tap the teams that take the offer</source>
        <translation>Prekni ekipet që marrin ofertën</translation>
    </message>
    <message>
        <source>All take the briefcase</source>
        <translation>Të gjithë marrin valixhen</translation>
    </message>
    <message>
        <source>All take the offer</source>
        <translation>Të gjithë marrin ofertën</translation>
    </message>
    <message numerus="yes">
        <source>Confirm: {count} take(s) the offer</source>
        <translation>
            <numerusform>Konfirmo: {count} merr ofertën</numerusform>
            <numerusform>Konfirmo: {count} marrin ofertën</numerusform>
        </translation>
    </message>
    <message>
        <source>Briefcase</source>
        <translation>Valixhja</translation>
    </message>
    <message>
        <source>The offer or the briefcase?</source>
        <translation>Ofertën apo valixhen?</translation>
    </message>
    <message>
        <source>The moment of truth…</source>
        <translation>Çasti i së vërtetës…</translation>
    </message>
    <message>
        <source>Who chose better?</source>
        <translation>Kush zgjodhi më mirë?</translation>
    </message>
    <message>
        <source>{offer}. Take it, or play on.</source>
        <translation>{offer}. Pranojeni ose vazhdoni lojën.</translation>
    </message>
    <message>
        <source>The banker is calling…</source>
        <translation>Po telefonon bankieri…</translation>
    </message>
    <message>
        <source>The banker offers</source>
        <translation>Bankieri ofron</translation>
    </message>
    <message>
        <source>The banker would have offered</source>
        <translation>Bankieri do të kishte ofruar</translation>
    </message>
    <message>
        <source>Make the offer</source>
        <translation>Bëj ofertën</translation>
    </message>
    <message>
        <source>Worse</source>
        <translation>Më keq</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Më mirë</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>Më pak</translation>
    </message>
    <message>
        <source>More</source>
        <comment>money</comment>
        <translation>Më shumë</translation>
    </message>
    <message>
        <source>Slide, or type an amount or a share of the average</source>
        <translation>Rrëshqitni, ose shkruani një vlerë a përqindje të mesatares</translation>
    </message>
    <message>
        <source>Slide to a prize</source>
        <translation>Rrëshqitni për të zgjedhur</translation>
    </message>
    <message>
        <source>Banker, what will you offer?</source>
        <translation>Bankier, çfarë ofroni?</translation>
    </message>
    <message>
        <source>“{text}” is not in this board’s currency.</source>
        <translation>“{text}” nuk është në valutën e këtij paneli.</translation>
    </message>
    <message>
        <source>An offer must be more than zero.</source>
        <translation>Oferta duhet të jetë më e madhe se zero.</translation>
    </message>
    <message>
        <source>TV banker</source>
        <translation>Bankier televiziv</translation>
    </message>
    <message numerus="yes">
        <source>{count} team(s)</source>
        <translation>
            <numerusform>{count} ekip</numerusform>
            <numerusform>{count} ekipe</numerusform>
        </translation>
    </message>
    <message>
        <source>One player</source>
        <translation>Një lojtar</translation>
    </message>
    <message>
        <source>Each pupil plays alone</source>
        <translation>Çdo nxënës për vete</translation>
    </message>
    <message>
        <source>At the end you may swap your briefcase for the last one.</source>
        <translation>Në fund mund ta ndërroni valixhen tuaj me të fundit.</translation>
    </message>
    <message>
        <source>{player}: who plays</source>
        <translation>{player}: kush luan</translation>
    </message>
    <message>
        <source>Standard banker</source>
        <translation>Bankier standard</translation>
    </message>
    <message>
        <source>Version {version}</source>
        <translation>Versioni {version}</translation>
    </message>
    <message>
        <source>Roll the die, or go on</source>
        <translation>Hidh zarin ose vazhdo</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Hapësira</translation>
    </message>
    <message>
        <source>Select a briefcase, a piece or a button</source>
        <translation>Zgjidh valixhen, figurën ose butonin</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Shigjetat</translation>
    </message>
    <message>
        <source>Select a briefcase or a piece by its number</source>
        <translation>Zgjidh valixhen ose figurën sipas numrit</translation>
    </message>
    <message>
        <source>Right, Left</source>
        <translation>Djathtas, majtas</translation>
    </message>
    <message>
        <source>Enter the roll of a real die</source>
        <translation>Shëno hedhjen e një zari të vërtetë</translation>
    </message>
    <message>
        <source>Confirm your choice</source>
        <translation>Konfirmo zgjedhjen</translation>
    </message>
    <message>
        <source>Go to the next control</source>
        <translation>Kalo te elementi tjetër</translation>
    </message>
    <message>
        <source>While presenting: same as Page Down, Page Up</source>
        <translation>Gjatë projektimit: si Page Down, si Page Up</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>Çfarë bën</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Tasti</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Lojërat e fituara</translation>
    </message>
    <message>
        <source>Finish a game to get on the list!</source>
        <translation>Mbaroni një lojë dhe dilni të parët!</translation>
    </message>
    <message>
        <source>More players</source>
        <translation>Më shumë lojtarë</translation>
    </message>
    <message>
        <source>Top prizes, won without help</source>
        <translation>Fitimet më të mëdha pa ndihmë</translation>
    </message>
    <message>
        <source>Other currency</source>
        <translation>Valutë tjetër</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Emri</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Lojëra</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Fitore</translation>
    </message>
    <message>
        <source>Best prize</source>
        <translation>Fitimi rekord</translation>
    </message>
    <message>
        <source>To capture</source>
        <translation>Për kapje</translation>
    </message>
    <message>
        <source>To get home</source>
        <translation>Për shtëpi</translation>
    </message>
    <message>
        <source>Roll your die, then click its face or press 1 to 6</source>
        <translation>Hidhni zarin tuaj, pastaj klikoni faqen që ra ose shtypni 1 deri në 6</translation>
    </message>
    <message>
        <source>Roll the die</source>
        <translation>Hidh zarin</translation>
    </message>
    <message numerus="yes">
        <source>It took {count} roll(s)</source>
        <translation>
            <numerusform>Gjithsej {count} hedhje</numerusform>
            <numerusform>Gjithsej {count} hedhje</numerusform>
        </translation>
    </message>
    <message>
        <source>That was the last round</source>
        <translation>Ky ishte raundi i fundit</translation>
    </message>
    <message>
        <source>Time for a question</source>
        <translation>Koha për një pyetje</translation>
    </message>
    <message>
        <source>A right answer earns a turn, and two in a row earn two</source>
        <translation>Kush e di, luan një herë; kush di dy radhazi, dy herë</translation>
    </message>
    <message>
        <source>A team with a shield cannot be captured</source>
        <translation>Kush ka mburojë, nuk kapet</translation>
    </message>
    <message>
        <source>Stop the die</source>
        <translation>Ndalo zarin</translation>
    </message>
    <message>
        <source>Click the die again to stop it</source>
        <translation>Klikoni sërish zarin për ta ndalur</translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation>Kalo radhën</translation>
    </message>
    <message>
        <source>A piece is home!</source>
        <translation>Figura hyri në shtëpi!</translation>
    </message>
    <message>
        <source>Turns earned!</source>
        <translation>Fituat radhën!</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analiza</translation>
    </message>
    <message>
        <source>Looking the game over…</source>
        <translation>Loja po analizohet…</translation>
    </message>
    <message>
        <source>Done</source>
        <comment>review</comment>
        <translation>U krye</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>review</comment>
        <translation>Tjetra</translation>
    </message>
    <message>
        <source>Good practice! Now win one without help.</source>
        <translation>Stërvitje e mirë! Tani pa ndihmë.</translation>
    </message>
    <message>
        <source>The ladder</source>
        <translation>Shkallët</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Provo sërish</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Loja tjetër</translation>
    </message>
    <message>
        <source>A win with help does not count on the ladder.</source>
        <translation>Me ndihmë, kjo fitore nuk vlen për shkallët.</translation>
    </message>
    <message>
        <source>Do you want help?</source>
        <translation>Duhet ndihmë?</translation>
    </message>
    <message>
        <source>Details</source>
        <comment>review</comment>
        <translation>Hollësi</translation>
    </message>
    <message>
        <source>Whose game shall we look at?</source>
        <translation>Lojën e kujt ta shohim?</translation>
    </message>
    <message>
        <source>Answer</source>
        <comment>review</comment>
        <translation>Zgjidhja</translation>
    </message>
    <message>
        <source>Find the best move, and click its piece</source>
        <translation>Gjeni lëvizjen më të mirë dhe klikoni figurën</translation>
    </message>
    <message>
        <source>{colour}: who plays</source>
        <translation>{colour}: kush luan</translation>
    </message>
    <message>
        <source>with {name}</source>
        <translation>në çift: {name}</translation>
    </message>
    <message>
        <source>Helper</source>
        <translation>Ndihmës</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Askush</translation>
    </message>
    <message>
        <source>What we missed</source>
        <translation>Ku gabuam</translation>
    </message>
    <message>
        <source>Nothing was missed</source>
        <translation>Nuk ka asgjë për të përsëritur</translation>
    </message>
    <message>
        <source>Most teams knew every answer.</source>
        <translation>Shumica e ekipeve i dinin të gjitha.</translation>
    </message>
    <message>
        <source>Play the other {count}</source>
        <translation>Të tjerat ({count})</translation>
    </message>
    <message>
        <source>Play these again</source>
        <translation>Luaji përsëri</translation>
    </message>
    <message numerus="yes">
        <source>A team of {count} pupil(s)</source>
        <translation>
            <numerusform>Ekip me {count} nxënës</numerusform>
            <numerusform>Ekip me {count} nxënës</numerusform>
        </translation>
    </message>
    <message>
        <source>You need at least two players.</source>
        <translation>Duhen të paktën dy lojtarë.</translation>
    </message>
    <message>
        <source>Clock: {count} min</source>
        <translation>Afati: {count} min</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Pa afat</translation>
    </message>
    <message>
        <source>about {count} min</source>
        <translation>rreth {count} min</translation>
    </message>
    <message>
        <source>Each pupil needs a name that nobody else in the class has.</source>
        <translation>Çdo nxënës duhet të ketë një emër që nuk e ka askush tjetër në paralele.</translation>
    </message>
    <message>
        <source>The name was not changed</source>
        <translation>Emri nuk u ndryshua</translation>
    </message>
    <message>
        <source>Its prizes are saved. They will change once you finish it again.</source>
        <translation>Fitimet janë regjistruar. Ato ndryshojnë kur ta luani sërish lojën deri në fund.</translation>
    </message>
    <message>
        <source>Correct the finished game?</source>
        <translation>Të korrigjohet loja e përfunduar?</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Ndihmesë</translation>
    </message>
    <message>
        <source>Type a number</source>
        <translation>Shkruaj numrin</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Lojë e re</translation>
    </message>
    <message>
        <source>{name}: {present} of {all} present</source>
        <translation>{name}: të pranishëm {present} nga {all}</translation>
    </message>
    <message>
        <source>Too few pupils are present.</source>
        <translation>Nuk ka mjaft nxënës të pranishëm.</translation>
    </message>
    <message>
        <source>The class has only {count} teams.</source>
        <translation>Paralelja ka vetëm {count} ekipe.</translation>
    </message>
    <message>
        <source>Find your team</source>
        <translation>Gjeni ekipin tuaj</translation>
    </message>
    <message>
        <source>Tap anywhere, or press Page Down, to play</source>
        <translation>Për të luajtur, prekni kudo ose shtypni Page Down</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pauzë</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Rishiko</translation>
    </message>
    <message>
        <source>{typed}: press Enter</source>
        <translation>{typed}: shtypni Enter</translation>
    </message>
    <message>
        <source>You cannot choose number {typed}</source>
        <translation>Numri {typed} nuk mund të zgjidhet</translation>
    </message>
    <message>
        <source>Tap it again to move it</source>
        <translation>Prekeni sërish për ta lëvizur</translation>
    </message>
    <message>
        <source>To confirm: Page Up, then Page Down</source>
        <translation>Për të konfirmuar: Page Up, pastaj Page Down</translation>
    </message>
    <message>
        <source>To confirm: the right arrow, then Enter</source>
        <translation>Për të konfirmuar: shigjeta djathtas, pastaj Enter</translation>
    </message>
    <message>
        <source>Choose first: tap, or press Page Up or the left arrow</source>
        <translation>Së pari zgjidhni: me prekje, Page Up ose shigjetën majtas</translation>
    </message>
    <message>
        <source>Choose first: click, or use the arrow keys</source>
        <translation>Së pari zgjidhni: me klikim ose me shigjetat</translation>
    </message>
    <message>
        <source>Undone: {actions}</source>
        <translation>U zhbë: {actions}</translation>
    </message>
    <message>
        <source>Redone: {actions}</source>
        <translation>U ribë: {actions}</translation>
    </message>
    <message numerus="yes">
        <source>{count} later action(s) too</source>
        <translation>
            <numerusform>Edhe {count} veprim i mëvonshëm</numerusform>
            <numerusform>Edhe {count} veprime të mëvonshme</numerusform>
        </translation>
    </message>
    <message>
        <source>Step {step} of {steps}</source>
        <translation>Hapi {step} nga {steps}</translation>
    </message>
    <message>
        <source>A game holds at most {limit} actions.</source>
        <translation>Një lojë mund të ketë të shumtën {limit} veprime.</translation>
    </message>
    <message>
        <source>This game cannot go on</source>
        <translation>Kjo lojë nuk mund të vazhdojë</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Luaj sërish</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Kreu</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Kthehu te loja</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Fillo</translation>
    </message>
    <message>
        <source>The game in progress is not saved. It stays under Recent games until you quit.</source>
        <translation>Loja e nisur nuk është ruajtur. Mbetet te “Lojërat e fundit” derisa të dilni.</translation>
    </message>
    <message>
        <source>Page Down: next step or confirm · Page Up: choose · B: blank · Esc: leave · F2: all keys</source>
        <translation>Page&#xa0;Down:&#xa0;hapi tjetër ose konfirmo · Page&#xa0;Up:&#xa0;zgjidh · B:&#xa0;errëso · Esc:&#xa0;dil · F2:&#xa0;të&#xa0;gjitha&#xa0;tastet</translation>
    </message>
    <message>
        <source>Igroteka cannot move its window here. Drag this window to the other screen, and the class view will swap places with it.</source>
        <translation>Ky sistem nuk e lejon Igrotekën ta lëvizë dritaren e vet. Çojeni vetë këtë dritare në ekranin tjetër dhe pamja e nxënësve do të ndërrojë vendin me të.</translation>
    </message>
    <message>
        <source>press Windows+P and choose Extend</source>
        <translation>shtypni Windows+P dhe zgjidhni “Zgjero” (Extend)</translation>
    </message>
    <message>
        <source>open System Settings, Displays, and choose Extended display</source>
        <translation>hapni System Settings, Displays dhe zgjidhni Extended display</translation>
    </message>
    <message>
        <source>open the system’s display settings and turn mirroring off</source>
        <translation>hapni cilësimet e ekranit në sistem dhe fikni pasqyrimin</translation>
    </message>
    <message>
        <source>Does a projector mirror this screen? To keep the answers to yourself, {how}.</source>
        <translation>A e pasqyron projektori këtë ekran? Që përgjigjet t’i shihni vetëm ju, {how}.</translation>
    </message>
    <message>
        <source>Show the menus</source>
        <translation>Shfaq menytë</translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation>Imazhe (*.png)</translation>
    </message>
    <message>
        <source>Igroteka games and lessons (*.igroteka *.igrolesson)</source>
        <translation>Lojëra dhe mësime të Igrotekës (*.igroteka *.igrolesson)</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Hap një lojë</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Ruaj lojën</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Ende nuk ka lojëra</translation>
    </message>
    <message>
        <source>Igroteka games (*.igroteka)</source>
        <translation>Lojëra të Igrotekës (*.igroteka)</translation>
    </message>
    <message>
        <source>Change the name…</source>
        <translation>Ndrysho emrin…</translation>
    </message>
    <message>
        <source>{unsaved} Igroteka keeps trying, and you can go on playing.</source>
        <translation>{unsaved} Igroteka vazhdon të përpiqet, ndërsa ju mund të luani më tej.</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Ruaj si…</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Dil gjithsesi</translation>
    </message>
    <message>
        <source>{unsaved} If you quit now, it will be lost.</source>
        <translation>{unsaved} Nëse dilni tani, këto humbin.</translation>
    </message>
    <message>
        <source>Not everything is saved</source>
        <translation>Nuk u ruajt gjithçka</translation>
    </message>
    <message>
        <source>Not saved in {folder}: {things}. {cause}</source>
        <translation>Pa ruajtur në {folder}: {things}. {cause}</translation>
    </message>
    <message>
        <source>the game “{title}”</source>
        <translation>loja “{title}”</translation>
    </message>
    <message>
        <source>your classes, lessons and results</source>
        <translation>paralelet, mësimet dhe rezultatet tuaja</translation>
    </message>
    <message>
        <source>the settings</source>
        <translation>cilësimet</translation>
    </message>
    <message>
        <source>The file is too large to be a list of prizes.</source>
        <translation>Skedari është tepër i madh për një listë çmimesh.</translation>
    </message>
    <message>
        <source>The file is neither text nor a workbook that can be opened. It may be damaged, or have a password.</source>
        <translation>Skedari nuk hapet as si tekst, as si Excel. Ndoshta është i dëmtuar ose ka fjalëkalim.</translation>
    </message>
    <message>
        <source>This is a web page, not a workbook. Open it in a spreadsheet and save it as .xlsx, or copy its table and paste it.</source>
        <translation>Kjo është faqe uebi, jo skedar Excel. Hapeni në një program tabelash dhe ruajeni si .xlsx, ose kopjoni tabelën dhe ngjiteni.</translation>
    </message>
    <message>
        <source>No question with its answer was found.</source>
        <translation>Nuk u gjet asnjë pyetje me përgjigje.</translation>
    </message>
    <message>
        <source>A quotation mark is not closed.</source>
        <translation>Një thonjëz nuk është mbyllur.</translation>
    </message>
    <message>
        <source>There are too few amounts: a board needs at least {least}.</source>
        <translation>Ka tepër pak vlera: panelit i duhen të paktën {least}.</translation>
    </message>
    <message>
        <source>There are too many amounts: a board holds at most {most}.</source>
        <translation>Ka tepër vlera: paneli nxë të shumtën {most}.</translation>
    </message>
    <message>
        <source>The amount is missing.</source>
        <translation>Mungon vlera.</translation>
    </message>
    <message>
        <source>The name is missing.</source>
        <translation>Mungon emri.</translation>
    </message>
    <message>
        <source>“{text}” is not a number.</source>
        <translation>“{text}” nuk është numër.</translation>
    </message>
    <message>
        <source>“{text}” is negative.</source>
        <translation>“{text}” është numër negativ.</translation>
    </message>
    <message>
        <source>“{text}” is too large.</source>
        <translation>“{text}” është numër tepër i madh.</translation>
    </message>
    <message>
        <source>“{text}” has more than two decimal places.</source>
        <translation>“{text}” ka më shumë se dy shifra pas presjes.</translation>
    </message>
    <message>
        <source>“{text}” is ambiguous. Write the amount out in plain digits.</source>
        <translation>“{text}” mund të kuptohet në disa mënyra. Shkruajeni vlerën e plotë vetëm me shifra.</translation>
    </message>
    <message>
        <source>“{text}” is ambiguous. Keep to one amount and one label a row.</source>
        <translation>“{text}” mund të kuptohet në disa mënyra. Vini një vlerë dhe një etiketë për rresht.</translation>
    </message>
    <message>
        <source>“{text}” is in a different currency from the rest.</source>
        <translation>“{text}” nuk është në të njëjtën valutë me të tjerat.</translation>
    </message>
    <message>
        <source>Sheet “{sheet}” was skipped. {cause}</source>
        <translation>Fleta “{sheet}” nuk u lexua. {cause}</translation>
    </message>
    <message>
        <source>The label “{text}” is too long.</source>
        <translation>Etiketa “{text}” është tepër e gjatë.</translation>
    </message>
    <message>
        <source>“{text}” is already on the list.</source>
        <translation>“{text}” është tashmë në listë.</translation>
    </message>
    <message>
        <source>The list has only words. Each prize needs an amount.</source>
        <translation>Lista ka vetëm fjalë. Çdo çmimi i duhet një vlerë.</translation>
    </message>
    <message>
        <source>Cell {text} lies beyond {corner}. Clear it, or copy the prizes to a new workbook.</source>
        <translation>Qeliza {text} ndodhet përtej qelizës {corner}. Pastrojeni ose kopjoni çmimet në një skedar të ri.</translation>
    </message>
    <message>
        <source>A formula has no result. Open the workbook, correct any error, and save it again.</source>
        <translation>Një formulë nuk ka rezultat. Hapni skedarin, ndreqni gabimet dhe ruajeni sërish.</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Alternativa</translation>
    </message>
    <message>
        <source>Right letter or number</source>
        <translation>Shkronja ose numri i saktë</translation>
    </message>
    <message>
        <source>Wrong answer</source>
        <translation>Përgjigje e gabuar</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekonda</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Lloji</translation>
    </message>
    <message numerus="yes">
        <source>{count} question(s)</source>
        <translation>
            <numerusform>{count} pyetje</numerusform>
            <numerusform>{count} pyetje</numerusform>
        </translation>
    </message>
    <message>
        <source>A quiz holds at most {most} questions.</source>
        <translation>Një kuiz mund të ketë të shumtën {most} pyetje.</translation>
    </message>
    <message>
        <source>A list can have {rows} rows and {columns} columns, in {text} kB of text or in a workbook of {size} MB with {pictures} MB of pictures.</source>
        <translation>Një listë mund të ketë {rows} rreshta dhe {columns} kolona, në {text} kB tekst ose në një skedar Excel prej {size} MB me {pictures} MB imazhe.</translation>
    </message>
    <message>
        <source>Write “Answer:” and the right answer on a line below it.</source>
        <translation>Në një rresht nën pyetje shkruani “Përgjigjja:” dhe përgjigjen e saktë.</translation>
    </message>
    <message>
        <source>Row {row}: {cause}</source>
        <translation>Rreshti {row}: {cause}</translation>
    </message>
    <message>
        <source>“{answer}” may be one choice’s text, or another’s letter or number.</source>
        <translation>“{answer}” mund të jetë teksti i një alternative, ose shkronja a numri i një tjetre.</translation>
    </message>
    <message>
        <source>“{answer}” is not in the alphabet of the choices, and may mean two of them.</source>
        <translation>“{answer}” nuk është në alfabetin e alternativave dhe mund të nënkuptojë dy prej tyre.</translation>
    </message>
    <message>
        <source>“{answer}” is not one of the choices.</source>
        <translation>“{answer}” nuk është ndër alternativat.</translation>
    </message>
    <message>
        <source>The right answer is given twice, and the two differ.</source>
        <translation>Janë dhënë dy përgjigje të ndryshme si të sakta.</translation>
    </message>
    <message>
        <source>Two choices have the same letter.</source>
        <translation>Dy alternativa kanë të njëjtën shkronjë.</translation>
    </message>
    <message>
        <source>A question can have at most {choices} choices.</source>
        <translation>Pyetja mund të ketë të shumtën {choices} alternativa.</translation>
    </message>
    <message>
        <source>The spreadsheet turned a cell into a date or a time. Format it as text, and type it again.</source>
        <translation>Një qelizë është kthyer në datë ose orë. Formatojeni si tekst dhe shkruajeni përsëri.</translation>
    </message>
    <message>
        <source>It has one cell too many. Put quotation marks around any text with a comma or a semicolon.</source>
        <translation>Ka një qelizë tepër. Vendoseni në thonjëza tekstin me presje ose pikëpresje.</translation>
    </message>
    <message>
        <source>The time must be a number of seconds, at most {seconds}.</source>
        <translation>Koha duhet të jetë numër sekondash, të shumtën {seconds}.</translation>
    </message>
    <message>
        <source>The worst: {low}. The best: {high}.</source>
        <translation>Më e keqja: {low}. Më e mira: {high}.</translation>
    </message>
    <message>
        <source>Row {number} is left out</source>
        <translation>Rreshti {number} lihet jashtë</translation>
    </message>
    <message>
        <source>The list can be read in more than one way. Import it in the editor to choose:</source>
        <translation>Lista mund të lexohet në disa mënyra. Importojeni në redaktues për të zgjedhur:</translation>
    </message>
    <message>
        <source>The amounts are in column {number}</source>
        <translation>Vlerat janë në kolonën {number}</translation>
    </message>
    <message>
        <source>Separated by tabs</source>
        <translation>Të ndara me tabulatorë</translation>
    </message>
    <message>
        <source>Separated by semicolons</source>
        <translation>Të ndara me pikëpresje</translation>
    </message>
    <message>
        <source>Separated by bars</source>
        <translation>Të ndara me vija vertikale</translation>
    </message>
    <message>
        <source>Separated by commas</source>
        <translation>Të ndara me presje</translation>
    </message>
    <message>
        <source>One per line</source>
        <translation>Një për rresht</translation>
    </message>
    <message>
        <source>A label, a space, then the amount</source>
        <translation>Etiketa, një hapësirë, pastaj vlera</translation>
    </message>
    <message>
        <source>The amount, a space, then a label</source>
        <translation>Vlera, një hapësirë, pastaj etiketa</translation>
    </message>
    <message>
        <source>Every number is a prize</source>
        <translation>Çdo numër është një çmim</translation>
    </message>
    <message>
        <source>As a written test</source>
        <translation>Si test me shkrim</translation>
    </message>
    <message numerus="yes">
        <source>{count} row(s) left out.</source>
        <translation>
            <numerusform>{count} rresht u la jashtë.</numerusform>
            <numerusform>{count} rreshta u lanë jashtë.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} column(s) left out.</source>
        <translation>
            <numerusform>{count} kolonë u la jashtë.</numerusform>
            <numerusform>{count} kolona u lanë jashtë.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The workbook hides {count} row(s).</source>
        <translation>
            <numerusform>Skedari ka {count} rresht të fshehur.</numerusform>
            <numerusform>Skedari ka {count} rreshta të fshehur.</numerusform>
        </translation>
    </message>
    <message>
        <source>Groups of digits are separate numbers</source>
        <translation>Grupet e shifrave janë numra të veçantë</translation>
    </message>
    <message>
        <source>Row {number} is a prize</source>
        <translation>Rreshti {number} është çmim</translation>
    </message>
    <message>
        <source>{amount}: opened</source>
        <translation>{amount}: u hap</translation>
    </message>
    <message>
        <source>{amount}: still in play</source>
        <translation>{amount}: ende në lojë</translation>
    </message>
    <message>
        <source>Amounts</source>
        <translation>Vlerat</translation>
    </message>
    <message>
        <source>{name}: briefcase {number}</source>
        <translation>{name}: valixhja {number}</translation>
    </message>
    <message>
        <source>Briefcase {number} held {amount}</source>
        <translation>Valixhja {number} kishte {amount}</translation>
    </message>
    <message>
        <source>{name}: {amount}</source>
        <translation>{name}: {amount}</translation>
    </message>
    <message>
        <source>Briefcases</source>
        <translation>Valixhet</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Lojtarët</translation>
    </message>
    <message>
        <source>Amounts left: {amounts}</source>
        <translation>Vlerat e mbetura: {amounts}</translation>
    </message>
    <message>
        <source>Briefcase {number} is yours</source>
        <translation>Valixhja {number} është juaja</translation>
    </message>
    <message>
        <source>Closed briefcases: {numbers}</source>
        <translation>Valixhet e mbyllura: {numbers}</translation>
    </message>
    <message>
        <source>Offers so far: {offers}</source>
        <translation>Ofertat deri tani: {offers}</translation>
    </message>
    <message>
        <source>Still in</source>
        <translation>Ende në lojë</translation>
    </message>
    <message>
        <source>Prizes</source>
        <translation>Çmimet</translation>
    </message>
    <message>
        <source>Prizes left: {amounts}</source>
        <translation>Ende në lojë: {amounts}</translation>
    </message>
    <message>
        <source>{name}: absent</source>
        <translation>{name}: mungon</translation>
    </message>
    <message>
        <source>{name}: still in</source>
        <translation>{name}: në lojë</translation>
    </message>
    <message>
        <source>Briefcase {number}: open, {amount}</source>
        <translation>Valixhja {number}: e hapur, {amount}</translation>
    </message>
    <message>
        <source>Briefcase {number}: yours</source>
        <translation>Valixhja {number}: juaja</translation>
    </message>
    <message>
        <source>Briefcase {number}: closed</source>
        <translation>Valixhja {number}: e mbyllur</translation>
    </message>
    <message>
        <source>Where the big amounts were</source>
        <translation>Ku ishin vlerat e mëdha</translation>
    </message>
    <message>
        <source>Where the best ones were</source>
        <translation>Ku ishin më të mirat</translation>
    </message>
    <message>
        <source>Your job</source>
        <translation>Puna juaj</translation>
    </message>
    <message>
        <source>Mean</source>
        <comment>short, beside its working</comment>
        <translation>Mesatarja</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Mediana</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Moda</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Rangu</translation>
    </message>
    <message>
        <source>Share</source>
        <comment>of the offer in the mean</comment>
        <translation>Pjesa</translation>
    </message>
    <message>
        <source>Beats the offer</source>
        <translation>E kalon ofertën</translation>
    </message>
    <message>
        <source>Advice: {attitude}</source>
        <translation>Këshilla: {attitude}</translation>
    </message>
    <message>
        <source>All three</source>
        <translation>Të tria</translation>
    </message>
    <message>
        <source>none</source>
        <translation>asnjë</translation>
    </message>
    <message>
        <source>Who stopped when</source>
        <translation>Kush pranoi e kur</translation>
    </message>
    <message>
        <source>Either</source>
        <comment>deal or no deal</comment>
        <translation>Njësoj</translation>
    </message>
    <message>
        <source>For a player who is {attitude}, playing on is worth as much as a sure {amount}.</source>
        <translation>Nëse një lojtar {attitude} vazhdon, kjo i vlen sa një fitim i sigurt prej {amount}.</translation>
    </message>
    <message>
        <source>Take the deal.</source>
        <translation>Pranoni ofertën.</translation>
    </message>
    <message>
        <source>Refuse the offer.</source>
        <translation>Refuzoni ofertën.</translation>
    </message>
    <message>
        <source>This assumes that the standard banker makes the later offers.</source>
        <translation>Supozohet se ofertat e ardhshme i bën bankieri standard.</translation>
    </message>
    <message>
        <source>Most of the closed briefcases hold less than that.</source>
        <translation>Shumica e valixheve të mbyllura kanë më pak se kaq.</translation>
    </message>
    <message>
        <source>Playing on is not worth the risk.</source>
        <translation>Nuk ia vlen të rrezikoni më tej.</translation>
    </message>
    <message>
        <source>Most of the closed briefcases hold more than that.</source>
        <translation>Shumica e valixheve të mbyllura kanë më shumë se kaq.</translation>
    </message>
    <message>
        <source>One briefcase still holds {amount}, so you can hope for more.</source>
        <translation>Një valixhe ka ende {amount}, prandaj mund të shpresoni për më shumë.</translation>
    </message>
    <message>
        <source>You can still hope for this: {amount}.</source>
        <translation>Ende mund të shpresoni për këtë: {amount}.</translation>
    </message>
    <message>
        <source>A better offer may come.</source>
        <translation>Mund të vijë një ofertë më e mirë.</translation>
    </message>
    <message>
        <source>Play on!</source>
        <translation>Vazhdoni lojën!</translation>
    </message>
    <message>
        <source>Take the offer!</source>
        <translation>Pranojeni ofertën!</translation>
    </message>
    <message>
        <source>It is too early to tell. Ask again in round {round}.</source>
        <translation>Është ende herët. Pyetni sërish në raundin {round}.</translation>
    </message>
    <message>
        <source>Too many briefcases are closed: advice comes from round {round} on.</source>
        <translation>Ka tepër valixhe të mbyllura: këshillat fillojnë nga raundi {round}.</translation>
    </message>
    <message>
        <source>Offer and mean, round by round</source>
        <translation>Oferta dhe mesatarja sipas raundeve</translation>
    </message>
    <message>
        <source>Final swap</source>
        <translation>Ndërrimi në fund</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Raundi</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mesatarja</translation>
    </message>
    <message>
        <source>Offer</source>
        <translation>Oferta</translation>
    </message>
    <message>
        <source>There goes the million. I shall sleep well tonight.</source>
        <translation>Iku milioni. Sonte do të fle si qengj.</translation>
    </message>
    <message>
        <source>The million is gone? Forgive me while I dance.</source>
        <translation>Iku milioni? Më falni, po ia nis një valleje.</translation>
    </message>
    <message>
        <source>Thank you for the million. I was rather fond of it.</source>
        <translation>Faleminderit për milionin. E kisha për zemër.</translation>
    </message>
    <message>
        <source>The top prize is gone. What a pity. For you.</source>
        <translation>Iku çmimi kryesor. Sa keq. Për ju.</translation>
    </message>
    <message>
        <source>The top prize stays with me. It likes it here.</source>
        <translation>Çmimi kryesor mbetet tek unë. I pëlqen këtu.</translation>
    </message>
    <message>
        <source>Good day. Let us start with something modest.</source>
        <translation>Mirëdita. Ta nisim me diçka të vogël.</translation>
    </message>
    <message>
        <source>My first offer. Take it, and we both go home early.</source>
        <translation>Oferta e parë. Merreni, e shkojmë herët në shtëpi.</translation>
    </message>
    <message>
        <source>My last offer. After this I unplug the phone.</source>
        <translation>Oferta e fundit. Pastaj e fik telefonin.</translation>
    </message>
    <message>
        <source>Two briefcases, one offer. I shall not call again.</source>
        <translation>Dy valixhe, një ofertë. Nuk ju telefonoj më.</translation>
    </message>
    <message>
        <source>My last word. Measure twice, cut once.</source>
        <translation>Fjala ime e fundit. Mat shtatë herë, pre një herë.</translation>
    </message>
    <message>
        <source>Three times no. Is it something I said?</source>
        <translation>Tri herë “jo”. Mos ju fyeva me ndonjë gjë?</translation>
    </message>
    <message>
        <source>Three refusals. Fourth time lucky?</source>
        <translation>Tri refuzime. Mos kam fat herën e katërt?</translation>
    </message>
    <message>
        <source>Five refusals! Even my cat is less stubborn.</source>
        <translation>Pesë refuzime! As mushka s’është kaq kokëfortë.</translation>
    </message>
    <message>
        <source>Five times no. Do you know any other word?</source>
        <translation>Pesë herë “jo”. A dini ndonjë fjalë tjetër?</translation>
    </message>
    <message>
        <source>{count} refusals. My hair was thick when we began.</source>
        <translation>{count} refuzime. Kur filluam, kisha flokë.</translation>
    </message>
    <message>
        <source>{count} refusals. Think of my telephone bill!</source>
        <translation>{count} refuzime. Mendoni për faturën time të telefonit!</translation>
    </message>
    <message>
        <source>Less than last time. I did warn you.</source>
        <translation>Më pak se herën e kaluar. Ju pata thënë.</translation>
    </message>
    <message>
        <source>The offer has shrunk. It must have been in the wash.</source>
        <translation>Oferta u tkurr. Me siguri nga larja.</translation>
    </message>
    <message>
        <source>Do you miss my last offer? It does not miss you.</source>
        <translation>Ju mori malli për ofertën e kaluar? Iku ai tren.</translation>
    </message>
    <message>
        <source>Prices are falling. How I love this job.</source>
        <translation>Ofertat po bien. Sa e dua këtë punë!</translation>
    </message>
    <message>
        <source>Only small change is left. I can pay from my pocket.</source>
        <translation>Mbetën vetëm të imëtat. I paguaj nga xhepi.</translation>
    </message>
    <message>
        <source>The big money is gone. I am putting my feet up.</source>
        <translation>Paratë e mëdha ikën. Tani e pi kafenë i qetë.</translation>
    </message>
    <message>
        <source>One big amount is left. A bird in the hand, I say.</source>
        <translation>Mbeti një vlerë e madhe. Më mirë një vezë sot…</translation>
    </message>
    <message>
        <source>Nothing but small amounts! Can you see through lids?</source>
        <translation>Vetëm vlera të vogla! Mos shihni përmes kapakëve?</translation>
    </message>
    <message>
        <source>A whole round without a big one. Who taught you that?</source>
        <translation>Një raund i tërë pa asnjë të madhe. Kush ju mësoi?</translation>
    </message>
    <message>
        <source>At least twice my last offer. I need to sit down.</source>
        <translation>Të paktën dyfishi i së kaluarës. Pak ujë, ju lutem!</translation>
    </message>
    <message>
        <source>I have doubled it, at least. Do not tell my boss.</source>
        <translation>Të paktën e dyfishova. Mos i tregoni drejtorit.</translation>
    </message>
    <message>
        <source>The top prize is still in play. Is it warm in here?</source>
        <translation>Çmimi kryesor është ende në lojë. Uf, ç’vapë!</translation>
    </message>
    <message>
        <source>You still have not opened the top prize. Please do.</source>
        <translation>Ende s’e keni hapur çmimin kryesor. Hapeni, ju lutem.</translation>
    </message>
    <message>
        <source>My best offer yet. It hurts to say it.</source>
        <translation>Oferta më e mirë deri tani. Më dhemb zemra.</translation>
    </message>
    <message>
        <source>More than ever. There goes my holiday.</source>
        <translation>Më shumë se kurrë. Më ikën pushimet në Ohër.</translation>
    </message>
    <message>
        <source>A new record. My calculator is smoking.</source>
        <translation>Rekord i ri. Kalkulatori po më nxjerr tym.</translation>
    </message>
    <message>
        <source>I have never offered you this much. Have mercy.</source>
        <translation>Kaq shumë s’ju kam ofruar kurrë. Kini mëshirë.</translation>
    </message>
    <message>
        <source>I have done the sums. Twice.</source>
        <translation>I bëra llogaritë. Dy herë.</translation>
    </message>
    <message>
        <source>Take your time. I am paid by the hour.</source>
        <translation>Mos u ngutni. Unë paguhem me orë.</translation>
    </message>
    <message>
        <source>Luck is a guest. Money stays.</source>
        <translation>Fati është mysafir. Paratë mbeten.</translation>
    </message>
    <message>
        <source>My coffee is getting cold.</source>
        <translation>Po më ftohet kafeja.</translation>
    </message>
    <message>
        <source>I do not know what is in your briefcase either.</source>
        <translation>As unë nuk e di çfarë ka në valixhen tuaj.</translation>
    </message>
    <message>
        <source>Ask the family. I can wait.</source>
        <translation>Pyetni familjen. Unë pres.</translation>
    </message>
    <message>
        <source>This is real money. Well, nearly.</source>
        <translation>Këto janë para të vërteta. Epo, pothuajse.</translation>
    </message>
    <message>
        <source>Everybody right? I need to sit down.</source>
        <translation>Të gjithë saktë? Më duhet të ulem.</translation>
    </message>
    <message>
        <source>Not one mistake. Have you been studying?</source>
        <translation>Asnjë gabim. Mos keni mësuar?</translation>
    </message>
    <message>
        <source>I must pay every team. There goes my holiday.</source>
        <translation>Duhet ta paguaj çdo ekip. Më ikën pushimet.</translation>
    </message>
    <message>
        <source>Good day. I hear that you know a thing or two.</source>
        <translation>Mirëdita. Dëgjova se dini ca gjëra.</translation>
    </message>
    <message>
        <source>Only one team to pay. How I love this job.</source>
        <translation>Paguaj vetëm një ekip. Sa e dua këtë punë.</translation>
    </message>
    <message>
        <source>One right answer. More such questions, please!</source>
        <translation>Një përgjigje e saktë. Edhe pyetje të tilla, ju lutem!</translation>
    </message>
    <message>
        <source>Just one team knew it. I shall sleep well tonight.</source>
        <translation>Vetëm një ekip e dinte. Sonte do të fle i qetë.</translation>
    </message>
    <message>
        <source>So many right answers. Who taught you that?</source>
        <translation>Kaq shumë përgjigje të sakta. Kush jua mësoi?</translation>
    </message>
    <message>
        <source>Teacher, have you nothing harder?</source>
        <translation>A nuk keni ndonjë pyetje më të vështirë?</translation>
    </message>
    <message>
        <source>You know too much. It is bad for business.</source>
        <translation>Dini tepër shumë. Po ma prishni punën.</translation>
    </message>
    <message>
        <source>I knew that one too. Honestly.</source>
        <translation>Këtë e dija edhe unë. Përnjëmend.</translation>
    </message>
    <message>
        <source>Ask your team. I can wait.</source>
        <translation>Pyetni ekipin. Unë pres.</translation>
    </message>
    <message>
        <source>At school I was best at counting.</source>
        <translation>Në shkollë isha më i miri në numërim.</translation>
    </message>
    <message>
        <source>I would take it. But then, I would say that.</source>
        <translation>Unë do t’i merrja. Po kush më pyet mua?</translation>
    </message>
    <message>
        <source>Briefcases promise. I pay.</source>
        <translation>Valixhet premtojnë. Unë paguaj.</translation>
    </message>
    <message>
        <source>It is me again. Did you miss me?</source>
        <translation>Sërish unë. A ju mori malli?</translation>
    </message>
    <message>
        <source>Do not mind my face. It is always like this.</source>
        <translation>Mos ma shihni fytyrën. Kështu e kam gjithmonë.</translation>
    </message>
    <message>
        <source>Clear accounts make long friendships.</source>
        <translation>Hesapi i pastër, miqësia e gjatë.</translation>
    </message>
    <message>
        <source>I counted it myself, coin by coin.</source>
        <translation>I numërova vetë, monedhë pas monedhe.</translation>
    </message>
    <message>
        <source>Just say yes. It is a very short word.</source>
        <translation>Thoni vetëm “po”. Është fjalë e shkurtër.</translation>
    </message>
    <message>
        <source>The safe is open, and there is a draught.</source>
        <translation>Kasaforta është hapur dhe po më zë rryma.</translation>
    </message>
    <message>
        <source>Between us: you are my favourite customer.</source>
        <translation>Mes nesh: jeni klienti im më i dashur.</translation>
    </message>
    <message>
        <source>I would have paid more now. Thank you for hurrying.</source>
        <translation>Tani do të paguaja më shumë. Sa mirë që u ngutët!</translation>
    </message>
    <message>
        <source>Look what a little patience would have brought.</source>
        <translation>I duruari, i fituari. Por tani është vonë.</translation>
    </message>
    <message>
        <source>There is nothing between these two. Well, I had to try.</source>
        <translation>Mes këtyre të dyjave s’ka asgjë. Por duhej ta provoja.</translation>
    </message>
    <message>
        <source>More than you took. I shall frame this one.</source>
        <translation>Më shumë se ç’morët. Këtë do ta vë në kornizë.</translation>
    </message>
    <message>
        <source>What a bargain I made with you.</source>
        <translation>Eh, sa lirë shpëtova me ju!</translation>
    </message>
    <message>
        <source>Now I would pay less. You got away in time.</source>
        <translation>Tani do të paguaja më pak. Më ikët në kohë.</translation>
    </message>
    <message>
        <source>Could I have my money back, please?</source>
        <translation>A mund të m’i ktheni paratë, ju lutem?</translation>
    </message>
    <message>
        <source>I paid you too much. I can see that now.</source>
        <translation>Ju pagova tepër. Tani e kuptoj.</translation>
    </message>
    <message>
        <source>Had I only waited a little longer.</source>
        <translation>Ah, sikur të kisha pritur edhe pak!</translation>
    </message>
    <message>
        <source>The worse of the two. No? I thought not.</source>
        <translation>Më e keqja nga të dyja. Jo? E dija.</translation>
    </message>
    <message>
        <source>Even my cat would refuse this one.</source>
        <translation>Këtë do ta refuzonte edhe macja ime.</translation>
    </message>
    <message>
        <source>You found the best one for me. How kind!</source>
        <translation>Ma gjetët më të mirën. Sa të sjellshëm!</translation>
    </message>
    <message>
        <source>We have only just met, and I am bringing gifts.</source>
        <translation>Sapo u njohëm, e unë po sjell dhurata.</translation>
    </message>
    <message>
        <source>Hello? Is this the lucky number?</source>
        <translation>Alo? A është ky numri me fat?</translation>
    </message>
    <message>
        <source>Banker speaking. Please do not hang up.</source>
        <translation>Flet bankieri. Ju lutem, mos e mbyllni.</translation>
    </message>
    <message>
        <source>I put on my best tie for you.</source>
        <translation>Për ju vura kravatën më të bukur.</translation>
    </message>
    <message>
        <source>You woke me up. This had better be quick.</source>
        <translation>Më zgjuat. Hajde ta mbarojmë shpejt.</translation>
    </message>
    <message>
        <source>What a fine briefcase. Is it for sale?</source>
        <translation>Sa valixhe e bukur. A shitet?</translation>
    </message>
    <message>
        <source>I have a feeling that today is my day.</source>
        <translation>Diçka më thotë se sot është dita ime.</translation>
    </message>
    <message>
        <source>My cat told me to start low.</source>
        <translation>Macja më tha ta nis me pak.</translation>
    </message>
    <message>
        <source>I am calling between two biscuits.</source>
        <translation>Po ju marr mes dy biskotave.</translation>
    </message>
    <message>
        <source>Welcome! Wipe your feet, and hear my offer.</source>
        <translation>Mirë se vini! Fshini këpucët dhe dëgjoni ofertën.</translation>
    </message>
    <message>
        <source>{count} times no. I am keeping count, you know.</source>
        <translation>{count} refuzime. Ta dini, i shënoj të gjitha.</translation>
    </message>
    <message>
        <source>It all hangs on one big amount. Careful, now.</source>
        <translation>Gjithçka varet nga një vlerë e madhe. Kujdes!</translation>
    </message>
    <message>
        <source>Courage is fine, but it does not pay the bills.</source>
        <translation>E mirë është trimëria, por s’të blen bukë.</translation>
    </message>
    <message>
        <source>Done! And no taking it back.</source>
        <translation>U bë! Dhe s’ka kthim pas.</translation>
    </message>
    <message>
        <source>Is that all? I am not complaining.</source>
        <translation>Vetëm kaq? Nuk ankohem.</translation>
    </message>
    <message>
        <source>Shake quickly, before you think it over!</source>
        <translation>Jepni dorën, para se të ndërroni mendje!</translation>
    </message>
    <message>
        <source>Smiling? No, that is just my moustache.</source>
        <translation>Po qesh? Jo, ashtu i kam mustaqet.</translation>
    </message>
    <message>
        <source>A deal is a deal. The briefcase is mine.</source>
        <translation>Fjala është fjalë. Valixhja është imja.</translation>
    </message>
    <message>
        <source>A firm handshake. I like that.</source>
        <translation>Shtrëngim i fortë. Kjo më pëlqen.</translation>
    </message>
    <message>
        <source>Agreed! One of us will be sorry.</source>
        <translation>Dakord! Njëri prej nesh do të pendohet.</translation>
    </message>
    <message>
        <source>Fair is fair. Now, what did I buy?</source>
        <translation>E drejtë. Po tani, çfarë bleva?</translation>
    </message>
    <message>
        <source>Ouch. You drive a hard bargain.</source>
        <translation>Oh. Ju dini të bëni pazar.</translation>
    </message>
    <message>
        <source>Take it, before I start to cry.</source>
        <translation>Merreni, para se të qaj.</translation>
    </message>
    <message>
        <source>I was hoping you would say no.</source>
        <translation>Shpresoja se do të refuzonit.</translation>
    </message>
    <message>
        <source>Is that my hand shaking, or yours?</source>
        <translation>Po dridhet dora ime, apo juaja?</translation>
    </message>
    <message>
        <source>I gave you all that for this briefcase?</source>
        <translation>Të gjitha ato i dhashë për këtë valixhe?</translation>
    </message>
    <message>
        <source>The worst buy of my life!</source>
        <translation>Blerja më e keqe e jetës sime!</translation>
    </message>
    <message>
        <source>Why did I shake that hand? Why?</source>
        <translation>Pse jua dhashë dorën? Pse?</translation>
    </message>
    <message>
        <source>Look what you sold me! Ha ha!</source>
        <translation>Shikoni çfarë më shitët! Ha ha!</translation>
    </message>
    <message>
        <source>What a briefcase! And now it is mine.</source>
        <translation>Çfarë valixheje! Dhe tani është imja.</translation>
    </message>
    <message>
        <source>Have you any more briefcases to sell?</source>
        <translation>A keni valixhe të tjera për të shitur?</translation>
    </message>
    <message>
        <source>You should have taken my offer. Ha ha!</source>
        <translation>Duhej ta kishit pranuar ofertën. Ha ha!</translation>
    </message>
    <message>
        <source>Thank you for saying no!</source>
        <translation>Faleminderit që më refuzuat!</translation>
    </message>
    <message>
        <source>Next time, listen to your banker.</source>
        <translation>Herën tjetër dëgjojeni bankierin.</translation>
    </message>
    <message>
        <source>I could not fool all of you.</source>
        <translation>Nuk munda t’jua hedh të gjithëve.</translation>
    </message>
    <message>
        <source>So many against one. It is not fair!</source>
        <translation>Të gjithë kundër njërit. S’është e drejtë!</translation>
    </message>
    <message>
        <source>Somebody here was too clever for me.</source>
        <translation>Dikush këtu ma hodhi.</translation>
    </message>
    <message>
        <source>Well played. How shall I explain this to the bank?</source>
        <translation>Ju lumtë! Si t’ia shpjegoj këtë bankës?</translation>
    </message>
    <message>
        <source>You win. I demand a rematch!</source>
        <translation>Fituat. Kërkoj revansh!</translation>
    </message>
    <message>
        <source>Beaten at my own game. Do you want a job?</source>
        <translation>Më mundët në lojën time. A doni punë tek unë?</translation>
    </message>
    <message>
        <source>A pleasure doing business. Do come again.</source>
        <translation>Ishte kënaqësi. Urdhëroni sërish.</translation>
    </message>
    <message>
        <source>This one is mine. The next may be yours.</source>
        <translation>Kjo lojë është imja. Tjetra ndoshta juaja.</translation>
    </message>
    <message>
        <source>Chin up. It happens to the best.</source>
        <translation>Kokën lart! U ndodh edhe më të mirëve.</translation>
    </message>
    <message>
        <source>Each of the {count} briefcases hides an amount from {low} to {high}. Choose one. It is yours, and stays closed until the end.</source>
        <translation>Secila nga {count} valixhet fsheh një vlerë nga {low} deri në {high}. Zgjidhni njërën. Ajo është juaja dhe mbetet e mbyllur deri në fund.</translation>
    </message>
    <message>
        <source>Open the others, this many in each round: {rounds}. What you see cannot be in your briefcase, so hope for small amounts.</source>
        <translation>Hapni të tjerat, nga kaq në çdo raund: {rounds}. Ajo që shihni nuk mund të jetë në valixhen tuaj, prandaj shpresoni për vlera të vogla.</translation>
    </message>
    <message>
        <source>After each round the banker offers to buy your briefcase, knowing no more than you do. “Deal” takes the offer, for good. “No deal” plays on.</source>
        <translation>Pas çdo raundi bankieri, që nuk di më shumë se ju, ofron t’jua blejë valixhen. Me “Pranoj” e merrni ofertën dhe s’ka më kthim pas. Me “Refuzoj” vazhdoni lojën.</translation>
    </message>
    <message>
        <source>Refuse every offer and you win what your briefcase holds.</source>
        <translation>Nëse i refuzoni të gjitha ofertat, fitoni atë që ka valixhja juaj.</translation>
    </message>
    <message>
        <source>Refuse every offer and you do the job that your briefcase holds.</source>
        <translation>Po i refuzuat të gjitha ofertat, bëni punën që ka valixhja juaj.</translation>
    </message>
    <message>
        <source>Before it is opened, you may swap it for the other one left.</source>
        <translation>Para se të hapet, mund ta ndërroni me valixhen e fundit të mbetur.</translation>
    </message>
    <message>
        <source>Several players share one briefcase and take turns to open the others. Each decides alone.</source>
        <translation>Lojtarët kanë të njëjtën valixhe, hapin me radhë dhe secili vendos vetë.</translation>
    </message>
    <message>
        <source>Open the others</source>
        <translation>Hapni të tjerat</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Fundi</translation>
    </message>
    <message>
        <source>Each briefcase hides one thing from the list. The worst: {low}. The best: {high}. Choose one. It is yours, and stays closed until the end.</source>
        <translation>Çdo valixhe fsheh diçka nga lista. Më e keqja: {low}. Më e mira: {high}. Zgjidhni një. Ajo është juaja dhe mbetet e mbyllur deri në fund.</translation>
    </message>
    <message>
        <source>Open the others, this many in each round: {rounds}. What you see cannot be in your briefcase, so hope to see the worst.</source>
        <translation>Hapni të tjerat, nga kaq në çdo raund: {rounds}. Ajo që shihni nuk mund të jetë në valixhen tuaj, prandaj shpresoni të shihni më të këqijat.</translation>
    </message>
    <message>
        <source>or</source>
        <translation>ose</translation>
    </message>
    <message>
        <source>Your briefcase</source>
        <translation>Valixhja juaj</translation>
    </message>
    <message>
        <source>Your deal</source>
        <translation>Oferta që morët</translation>
    </message>
    <message>
        <source>The banker’s offers</source>
        <translation>Ofertat e bankierit</translation>
    </message>
    <message>
        <source>Opened</source>
        <translation>Hapur</translation>
    </message>
    <message>
        <source>Chance to beat the offer</source>
        <translation>Gjasat për ta kaluar ofertën</translation>
    </message>
    <message>
        <source>Prize</source>
        <translation>Fitimi</translation>
    </message>
    <message>
        <source>Nobody knew what would happen. How much was luck?</source>
        <translation>Askush nuk e dinte ç’do të vinte. Sa ishte fat?</translation>
    </message>
    <message>
        <source>Place</source>
        <comment>in a ranking</comment>
        <translation>Vendi</translation>
    </message>
    <message>
        <source>The last briefcase</source>
        <translation>Valixhja e fundit</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Valuta</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>All or Something</source>
        <translation>Gjithçka ose diçka</translation>
    </message>
    <message>
        <source>26 briefcases against a banker.</source>
        <translation>26 valixhe kundër bankierit.</translation>
    </message>
    <message>
        <source>Team {number}</source>
        <translation>Ekipi {number}</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Lojtari</translation>
    </message>
    <message>
        <source>First place in the top ten!</source>
        <translation>Në krye të dhjetëshes së parë!</translation>
    </message>
    <message>
        <source>Number {place} in the top ten!</source>
        <translation>Vendi {place} në dhjetëshen e parë!</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Lojtari {number}</translation>
    </message>
    <message>
        <source>Standard</source>
        <comment>banker</comment>
        <translation>Standard</translation>
    </message>
    <message>
        <source>As on TV</source>
        <translation>Si në televizion</translation>
    </message>
    <message>
        <source>A person is the banker</source>
        <translation>Njëri nga ju është bankieri</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Amator</translation>
    </message>
    <message>
        <source>Offers little at first, and then more and more.</source>
        <translation>Në fillim ofron pak, pastaj gjithnjë e më shumë.</translation>
    </message>
    <message>
        <source>Offers round sums, as in the American show.</source>
        <translation>Ofron vlera të rrumbullakëta, si në emisionin amerikan.</translation>
    </message>
    <message>
        <source>One of you is the banker, and makes an offer after each round.</source>
        <translation>Njëri prej jush është bankieri dhe bën një ofertë pas çdo raundi.</translation>
    </message>
    <message>
        <source>Denars, 26 briefcases</source>
        <translation>Denarë, 26 valixhe</translation>
    </message>
    <message>
        <source>US dollars, 26 briefcases</source>
        <translation>Dollarë amerikanë, 26 valixhe</translation>
    </message>
    <message>
        <source>British pounds, 22 briefcases</source>
        <translation>Sterlina britanike, 22 valixhe</translation>
    </message>
    <message>
        <source>Short game, 10 briefcases</source>
        <translation>Lojë e shkurtër, 10 valixhe</translation>
    </message>
    <message>
        <source>Treats</source>
        <translation>Dhurata</translation>
    </message>
    <message>
        <source>Chores</source>
        <translation>Punë</translation>
    </message>
    <message numerus="yes">
        <source>{count} briefcase(s)</source>
        <translation>
            <numerusform>{count} valixhe</numerusform>
            <numerusform>{count} valixhe</numerusform>
        </translation>
    </message>
    <message>
        <source>In our briefcase: {prize}</source>
        <translation>Në valixhen tonë: {prize}</translation>
    </message>
    <message>
        <source>In your briefcase: {prize}</source>
        <translation>Në valixhen tuaj: {prize}</translation>
    </message>
    <message>
        <source>Your briefcase held {amount}</source>
        <translation>Valixhja juaj kishte {amount}</translation>
    </message>
    <message>
        <source>The banker offers: {prize}</source>
        <translation>Bankieri ofron: {prize}</translation>
    </message>
    <message>
        <source>The banker would have offered: {prize}</source>
        <translation>Bankieri do të kishte ofruar: {prize}</translation>
    </message>
    <message>
        <source>{name} got the easiest job!</source>
        <translation>Puna më e lehtë: {name}!</translation>
    </message>
    <message numerus="yes">
        <source>{count} swap(s)</source>
        <translation>
            <numerusform>{count}&#xa0;ndërron</numerusform>
            <numerusform>{count}&#xa0;ndërrojnë</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody swaps</source>
        <translation>Askush nuk ndërron</translation>
    </message>
    <message numerus="yes">
        <source>{count} keep(s)</source>
        <translation>
            <numerusform>{count}&#xa0;e mban</numerusform>
            <numerusform>{count}&#xa0;e mbajnë</numerusform>
        </translation>
    </message>
    <message>
        <source>Both briefcases held the same</source>
        <translation>Të dyja valixhet kishin njësoj</translation>
    </message>
    <message>
        <source>Swapping paid off!</source>
        <translation>Ndërrimi ia vlejti!</translation>
    </message>
    <message>
        <source>Keeping paid off!</source>
        <translation>Ia vlejti të mos ndërrohej!</translation>
    </message>
    <message>
        <source>The swap did not pay off</source>
        <translation>Ndërrimi nuk ia vlejti</translation>
    </message>
    <message numerus="yes">
        <source>{count} say(s) deal</source>
        <translation>
            <numerusform>{count}&#xa0;pranon</numerusform>
            <numerusform>{count}&#xa0;pranojnë</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody says deal</source>
        <translation>Askush nuk pranon</translation>
    </message>
    <message>
        <source>The jobs are shared out!</source>
        <translation>Punët u ndanë!</translation>
    </message>
    <message>
        <source>Keeps</source>
        <translation>E mban</translation>
    </message>
    <message>
        <source>Briefcase {number}: {amount}</source>
        <translation>Valixhja {number}: {amount}</translation>
    </message>
    <message>
        <source>The banker offers {amount}</source>
        <translation>Bankieri ofron {amount}</translation>
    </message>
    <message>
        <source>The banker would have offered {amount}</source>
        <translation>Bankieri do të kishte ofruar {amount}</translation>
    </message>
    <message>
        <source>{name} swapped</source>
        <translation>{name}: me ndërrim</translation>
    </message>
    <message>
        <source>{name} did not swap</source>
        <translation>{name}: pa ndërrim</translation>
    </message>
    <message>
        <source>The banker: {remark}</source>
        <translation>Bankieri: {remark}</translation>
    </message>
    <message>
        <source>{name}: deal!</source>
        <translation>{name}: pranoj!</translation>
    </message>
    <message>
        <source>{name}: no deal!</source>
        <translation>{name}: refuzoj!</translation>
    </message>
    <message>
        <source>Briefcase {given} is swapped for {taken}</source>
        <translation>Valixhja {given} ndërrohet me valixhen {taken}</translation>
    </message>
    <message>
        <source>Swapped</source>
        <translation>Me ndërrim</translation>
    </message>
    <message>
        <source>Did not swap</source>
        <translation>Pa ndërrim</translation>
    </message>
    <message numerus="yes">
        <source>{count} player(s)</source>
        <translation>
            <numerusform>{count} lojtar</numerusform>
            <numerusform>{count} lojtarë</numerusform>
        </translation>
    </message>
    <message>
        <source>{dealing}, nobody plays on</source>
        <translation>{dealing}, askush nuk vazhdon</translation>
    </message>
    <message numerus="yes">
        <source>{count} play(s) on</source>
        <translation>
            <numerusform>{count}&#xa0;vazhdon</numerusform>
            <numerusform>{count}&#xa0;vazhdojnë</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}: plays on</source>
        <translation>{name}: vazhdon</translation>
    </message>
    <message>
        <source>{name}: says deal</source>
        <translation>{name}: pranon</translation>
    </message>
    <message>
        <source>{count} of {all} still in</source>
        <translation>në lojë: {count} nga {all}</translation>
    </message>
    <message>
        <source>{names} and {count} more</source>
        <translation>{names} (+{count})</translation>
    </message>
    <message>
        <source>{decision}. Deal: {names}</source>
        <translation>{decision}. Me “Pranoj”: {names}</translation>
    </message>
    <message>
        <source>Every briefcase is as good as any other, so the computer picks at random.</source>
        <translation>Të gjitha valixhet janë njësoj të mira, prandaj kompjuteri zgjedh rastësisht.</translation>
    </message>
    <message>
        <source>That amount is out. The mean of the rest is {mean}.</source>
        <translation>Kjo vlerë doli nga loja. Mesatarja e të tjerave është {mean}.</translation>
    </message>
    <message>
        <source>The banker knows which amounts are left, but not where they are.</source>
        <translation>Bankieri e di cilat vlera kanë mbetur, por jo ku janë.</translation>
    </message>
    <message>
        <source>The offer is {share} of the mean.</source>
        <translation>Oferta është {share} e mesatares.</translation>
    </message>
    <message>
        <source>The offer is close to the mean and has no risk, so the computer takes it.</source>
        <translation>Oferta është afër mesatares dhe pa rrezik, prandaj kompjuteri e pranon.</translation>
    </message>
    <message>
        <source>The offer is well below the mean, so the computer plays on.</source>
        <translation>Oferta është shumë nën mesataren, prandaj kompjuteri vazhdon.</translation>
    </message>
    <message>
        <source>You win {amount}</source>
        <translation>Fitoni {amount}</translation>
    </message>
    <message>
        <source>The best prize is {amount}</source>
        <translation>Fitimi më i madh është {amount}</translation>
    </message>
    <message>
        <source>Question {number} of {count}</source>
        <translation>Pyetja {number} nga {count}</translation>
    </message>
    <message>
        <source>{name} won!</source>
        <translation>Fitorja: {name}!</translation>
    </message>
    <message>
        <source>First place is shared!</source>
        <translation>Vendi i parë ndahet!</translation>
    </message>
    <message>
        <source>First place is shared</source>
        <translation>Vendi i parë ndahet</translation>
    </message>
    <message>
        <source>The banker had a better offer.</source>
        <translation>Bankieri kishte një ofertë më të mirë.</translation>
    </message>
    <message>
        <source>Your briefcase was better.</source>
        <translation>Valixhja juaj ishte më e mirë.</translation>
    </message>
    <message>
        <source>Your nerve paid off!</source>
        <translation>Guximi u shpërblye!</translation>
    </message>
    <message>
        <source>The banker had offered more.</source>
        <translation>Bankieri kishte ofruar më shumë.</translation>
    </message>
    <message>
        <source>You beat the banker!</source>
        <translation>E mundët bankierin!</translation>
    </message>
    <message>
        <source>Your briefcase held more.</source>
        <translation>Valixhja juaj kishte më shumë.</translation>
    </message>
    <message>
        <source>{name}: open a briefcase</source>
        <translation>{name}: hapni një valixhe</translation>
    </message>
    <message>
        <source>Open one briefcase</source>
        <translation>Hapni një valixhe</translation>
    </message>
    <message>
        <source>Open one more briefcase</source>
        <translation>Hapni edhe një valixhe</translation>
    </message>
    <message numerus="yes">
        <source>Open {count} briefcase(s)</source>
        <translation>
            <numerusform>Hapni {count} valixhe</numerusform>
            <numerusform>Hapni {count} valixhe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Open {count} more briefcase(s)</source>
        <translation>
            <numerusform>Hapni edhe {count} valixhe</numerusform>
            <numerusform>Hapni edhe {count} valixhe</numerusform>
        </translation>
    </message>
    <message>
        <source>Round {round} of {rounds}</source>
        <translation>Raundi {round} nga {rounds}</translation>
    </message>
    <message>
        <source>Swaps</source>
        <translation>Ndërron</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Në lojë</translation>
    </message>
    <message>
        <source>Your prize</source>
        <translation>Fitimi juaj</translation>
    </message>
    <message>
        <source>A trial has at most {stages} stages.</source>
        <translation>Një provë ka të shumtën {stages} etapa.</translation>
    </message>
    <message>
        <source>That would make too many outcomes. A trial has at most {outcomes}.</source>
        <translation>Do të dilnin tepër rezultate. Një provë ka të shumtën {outcomes}.</translation>
    </message>
    <message>
        <source>Put back each time</source>
        <translation>Me kthim</translation>
    </message>
    <message>
        <source>Balls of the colour “{name}”</source>
        <translation>Topat: {name}</translation>
    </message>
    <message>
        <source>{first} balls cannot be drawn from {second} without putting back.</source>
        <translation>Nuk mund të nxirren pa kthim {first} topa nga {second}.</translation>
    </message>
    <message>
        <source>{first} briefcases cannot be opened out of {second} without putting back.</source>
        <translation>Nuk mund të hapen pa kthim {first} valixhe nga {second}.</translation>
    </message>
    <message>
        <source>A bag needs at least one ball.</source>
        <translation>Qesja duhet të ketë të paktën një top.</translation>
    </message>
    <message>
        <source>The values go from {first} to {second}.</source>
        <translation>Vlerat janë nga {first} deri në {second}.</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Peshat</translation>
    </message>
    <message>
        <source>Balls in the bag</source>
        <translation>Topat në qese</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Numra</translation>
    </message>
    <message>
        <source>Sizes of the sectors</source>
        <translation>Madhësitë e sektorëve</translation>
    </message>
    <message>
        <source>Size of the sector “{name}”</source>
        <translation>Madhësia e sektorit “{name}”</translation>
    </message>
    <message>
        <source>There are {first} colours. For more sectors, use numbers.</source>
        <translation>Ka {first} ngjyra. Për më shumë sektorë përdorni numra.</translation>
    </message>
    <message>
        <source>Weight of the face {name}</source>
        <translation>Pesha e faqes {name}</translation>
    </message>
    <message>
        <source>The event happened</source>
        <translation>Ngjarja ndodhi</translation>
    </message>
    <message>
        <source>It did not</source>
        <translation>Nuk ndodhi</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Vlera e saktë</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>Intervali 95%</translation>
    </message>
    <message>
        <source>What do you guess?</source>
        <translation>Çfarë parashikoni?</translation>
    </message>
    <message>
        <source>The average prize in {trials}</source>
        <translation>Fitimi mesatar në {trials}</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>nuk dihet</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Numri</translation>
    </message>
    <message>
        <source>Fraction</source>
        <translation>Thyesa</translation>
    </message>
    <message>
        <source>Decimal</source>
        <translation>Numri dhjetor</translation>
    </message>
    <message>
        <source>Percent</source>
        <translation>Përqindja</translation>
    </message>
    <message>
        <source>Do the faces even out?</source>
        <translation>A barazohen faqet?</translation>
    </message>
    <message>
        <source>Each trial is one roll of a fair die.</source>
        <translation>Çdo provë është një hedhje e një zari të rregullt.</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>Faqja</translation>
    </message>
    <message>
        <source>How long is the wait for a six?</source>
        <translation>Sa gjatë pritet gjashta?</translation>
    </message>
    <message>
        <source>Rolls</source>
        <translation>Hedhjet</translation>
    </message>
    <message>
        <source>Does going first help?</source>
        <translation>A ndihmon të luash i pari?</translation>
    </message>
    <message>
        <source>Each trial is a game of Ludo between four equal computers.</source>
        <translation>Çdo provë është një lojë “Mos u zemëro” mes katër kompjuterëve të barabartë.</translation>
    </message>
    <message>
        <source>Place in the order of play</source>
        <translation>Vendi në radhën e lojës</translation>
    </message>
    <message>
        <source>Which way of playing Ludo wins?</source>
        <translation>Cila mënyrë e të luajturit fiton?</translation>
    </message>
    <message>
        <source>Each trial is a game between the four computer players.</source>
        <translation>Çdo provë është një lojë mes katër lojtarëve kompjuterikë.</translation>
    </message>
    <message>
        <source>Computer player</source>
        <translation>Lojtari kompjuterik</translation>
    </message>
    <message>
        <source>No result is clearly highest: the differences may just be luck.</source>
        <translation>Asnjë rezultat nuk del qartë më lart: dallimet mund të jenë thjesht rastësi.</translation>
    </message>
    <message>
        <source>Highest, and too close to tell apart: a deal in round {rounds}, or no deal.</source>
        <translation>Më shumë sjell, pa dallim të qartë: pranimi në raundin {rounds} ose asnjëherë.</translation>
    </message>
    <message>
        <source>Highest, and too close to tell apart: a deal in round {rounds}.</source>
        <translation>Më shumë sjell, pa dallim të qartë: pranimi në raundin {rounds}.</translation>
    </message>
    <message>
        <source>On average, it pays best to refuse every offer.</source>
        <translation>Mesatarisht, më shumë fitohet kur nuk pranohet asnjë ofertë.</translation>
    </message>
    <message>
        <source>On average, a deal pays best in round {answer}.</source>
        <translation>Mesatarisht, më së miri është të pranohet në raundin {answer}.</translation>
    </message>
    <message>
        <source>Each trial is one game. {setting}.</source>
        <translation>Çdo provë është një lojë. {setting}.</translation>
    </message>
    <message>
        <source>Board: {board}. Banker: {banker}</source>
        <translation>Paneli: {board}. Bankieri: {banker}</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Asnjëherë</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Rezultati</translation>
    </message>
    <message>
        <source>All about equal</source>
        <translation>Të gjitha afërsisht njësoj</translation>
    </message>
    <message>
        <source>In each trial we roll until we get a six.</source>
        <translation>Në çdo provë zari hidhet derisa të bjerë gjashta.</translation>
    </message>
    <message>
        <source>Which round is best for a deal?</source>
        <translation>Në cilin raund të pranojmë?</translation>
    </message>
    <message>
        <source>Highest: {answer}</source>
        <translation>Më i larti: {answer}</translation>
    </message>
    <message>
        <source>Highest, and too close to tell apart: {answers}.</source>
        <translation>Dalin më lart, pa dallim të qartë mes tyre: {answers}.</translation>
    </message>
    <message>
        <source>In this run, {answer} came up most often.</source>
        <translation>Në këtë seri, më shpesh ra {answer}.</translation>
    </message>
    <message>
        <source>The first six comes most often on roll {answer}.</source>
        <translation>Gjashta e parë bie më shpesh në hedhjen {answer}.</translation>
    </message>
    <message>
        <source>Place {answer} in the order of play wins most often.</source>
        <translation>Më shpesh fiton vendi {answer} në radhën e lojës.</translation>
    </message>
    <message>
        <source>{answer} wins most often.</source>
        <translation>Më shpesh fiton {answer}.</translation>
    </message>
    <message>
        <source>Our guess: “{guess}”</source>
        <translation>Parashikimi ynë: “{guess}”</translation>
    </message>
    <message>
        <source>Our guess “{guess}” was right.</source>
        <translation>Parashikimi ynë “{guess}” doli i saktë.</translation>
    </message>
    <message>
        <source>Our guess “{guess}” was wrong.</source>
        <translation>Parashikimi ynë “{guess}” doli i gabuar.</translation>
    </message>
    <message>
        <source>Our guess “{guess}” needs more trials.</source>
        <translation>Për parashikimin tonë “{guess}” duhen më shumë prova.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Fara</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Nga</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Deri</translation>
    </message>
    <message>
        <source>any</source>
        <comment>result</comment>
        <translation>cilido</translation>
    </message>
    <message>
        <source>not {thing}</source>
        <translation>jo {thing}</translation>
    </message>
    <message>
        <source>even</source>
        <comment>numbers</comment>
        <translation>çift</translation>
    </message>
    <message>
        <source>odd</source>
        <comment>numbers</comment>
        <translation>tek</translation>
    </message>
    <message>
        <source>the rest</source>
        <translation>të tjerat</translation>
    </message>
    <message>
        <source>The event</source>
        <translation>Ngjarja</translation>
    </message>
    <message>
        <source>The opposite</source>
        <translation>Ngjarja e kundërt</translation>
    </message>
    <message>
        <source>On the scale from 0 to 1: {word}.</source>
        <translation>Në shkallën nga 0 deri në 1: {word}.</translation>
    </message>
    <message>
        <source>impossible</source>
        <translation>e pamundur</translation>
    </message>
    <message>
        <source>unlikely</source>
        <translation>pak e mundshme</translation>
    </message>
    <message>
        <source>even chance</source>
        <translation>gjasa të barabarta</translation>
    </message>
    <message>
        <source>likely</source>
        <translation>shumë e mundshme</translation>
    </message>
    <message>
        <source>certain</source>
        <translation>e sigurt</translation>
    </message>
    <message>
        <source>The true chances:</source>
        <translation>Probabilitetet e vërteta:</translation>
    </message>
    <message>
        <source>Average payoff per trial: {amount}.</source>
        <translation>Fitimi mesatar për provë: {amount}.</translation>
    </message>
    <message>
        <source>Expected: {amount}.</source>
        <translation>Pritet: {amount}.</translation>
    </message>
    <message>
        <source>This run does not count the faces, so the weights stay secret.</source>
        <translation>Kjo seri nuk i numëron faqet, prandaj peshat mbeten të fshehta.</translation>
    </message>
    <message>
        <source>No trial has met the condition yet.</source>
        <translation>Asnjë provë nuk e ka plotësuar ende kushtin.</translation>
    </message>
    <message>
        <source>No trials yet.</source>
        <translation>Ende nuk ka prova.</translation>
    </message>
    <message>
        <source>The differences may just be luck. Run more trials to uncover the secret.</source>
        <translation>Dallimet mund të jenë thjesht rastësi. Bëni më shumë prova për ta zbuluar sekretin.</translation>
    </message>
    <message>
        <source>{trials} so far. Run more, as only those that meet it count.</source>
        <translation>Deri tani: {trials}. Bëni të tjera, se numërohen vetëm ato që e plotësojnë.</translation>
    </message>
    <message>
        <source>Run some trials, and see what they show.</source>
        <translation>Bëni disa prova, pastaj shihni çfarë tregojnë.</translation>
    </message>
    <message>
        <source>The event is certain.</source>
        <translation>Ngjarja është e sigurt.</translation>
    </message>
    <message>
        <source>It happened in every trial, and always will.</source>
        <translation>Ndodhi në çdo provë dhe do të ndodhë gjithmonë.</translation>
    </message>
    <message>
        <source>The event is impossible.</source>
        <translation>Ngjarja është e pamundur.</translation>
    </message>
    <message>
        <source>It happened in no trial, and never will.</source>
        <translation>Nuk ndodhi në asnjë provë dhe nuk do të ndodhë kurrë.</translation>
    </message>
    <message>
        <source>Too few trials to tell.</source>
        <translation>Tepër pak prova për përfundim.</translation>
    </message>
    <message>
        <source>This event needs more. So far, luck alone can put the frequency far from the chance.</source>
        <translation>Për këtë ngjarje duhen më shumë. Tani për tani, frekuenca mund të dalë rastësisht larg probabilitetit.</translation>
    </message>
    <message>
        <source>The trials agree with the exact chance.</source>
        <translation>Provat përputhen me probabilitetin e saktë.</translation>
    </message>
    <message>
        <source>It lies inside the interval. More trials make the interval narrower.</source>
        <translation>Ai ndodhet brenda intervalit. Me më shumë prova intervali ngushtohet.</translation>
    </message>
    <message>
        <source>The exact chance is outside the interval.</source>
        <translation>Probabiliteti i saktë është jashtë intervalit.</translation>
    </message>
    <message>
        <source>That happens by chance in about one run in twenty. Try another run.</source>
        <translation>Kjo ndodh rastësisht në rreth një nga njëzet seri. Provoni një seri tjetër.</translation>
    </message>
    <message>
        <source>The trials are far from the exact chance.</source>
        <translation>Provat janë larg probabilitetit të saktë.</translation>
    </message>
    <message>
        <source>Chance alone does that in fewer than one run in a thousand. Check any tallies.</source>
        <translation>Kjo ndodh rastësisht në më pak se një nga një mijë seri. Kontrolloni numërimet e grupeve.</translation>
    </message>
    <message>
        <source>Face {face} clearly comes up most often.</source>
        <translation>Faqja {face} bie dukshëm më së shpeshti.</translation>
    </message>
    <message>
        <source>All faces come up about equally often.</source>
        <translation>Të gjitha faqet bien thuajse njëlloj shpesh.</translation>
    </message>
    <message>
        <source>Faces {faces} come up most often.</source>
        <translation>Faqet {faces} bien më së shpeshti.</translation>
    </message>
    <message>
        <source>No face is clearly the most frequent yet.</source>
        <translation>Ende asnjë faqe nuk bie dukshëm më shpesh.</translation>
    </message>
    <message>
        <source>Several faces share the lead.</source>
        <translation>Disa faqe e ndajnë vendin e parë.</translation>
    </message>
    <message>
        <source>The highest true chances:</source>
        <translation>Probabilitetet e vërteta më të larta:</translation>
    </message>
    <message>
        <source>Over many trials, the mean comes close to {amount}.</source>
        <translation>Pas shumë provash, mesatarja afrohet te {amount}.</translation>
    </message>
    <message>
        <source>The game is fair: in the long run, nobody gains.</source>
        <translation>Loja është e drejtë: në afat të gjatë nuk fiton askush.</translation>
    </message>
    <message>
        <source>The game is not fair: on average the player gains {amount} a game.</source>
        <translation>Loja nuk është e drejtë: lojtari fiton mesatarisht {amount} për lojë.</translation>
    </message>
    <message>
        <source>The game is not fair: on average the player loses {amount} a game.</source>
        <translation>Loja nuk është e drejtë: lojtari humb mesatarisht {amount} për lojë.</translation>
    </message>
    <message>
        <source>On average a game pays {amount}, so that would be a fair stake.</source>
        <translation>Loja jep mesatarisht {amount}, pra kaq do të ishte pagesa e drejtë e lojës.</translation>
    </message>
    <message>
        <source>Multiply each amount x by its chance p, and add the products.</source>
        <translation>Shumëzoni çdo vlerë x me probabilitetin e saj p dhe mblidhni prodhimet.</translation>
    </message>
    <message>
        <source>Terms in all: {count}.</source>
        <translation>Mbledhorë gjithsej: {count}.</translation>
    </message>
    <message>
        <source>Relative frequency: {figures}</source>
        <translation>Frekuenca relative: {figures}</translation>
    </message>
    <message>
        <source>95% interval: {low} to {high}</source>
        <translation>Intervali 95%: nga {low} deri në {high}</translation>
    </message>
    <message>
        <source>Exact chance: {figures}</source>
        <translation>Probabiliteti i saktë: {figures}</translation>
    </message>
    <message>
        <source>In the event: {outcomes}</source>
        <translation>Në ngjarje: {outcomes}</translation>
    </message>
    <message>
        <source>In each cell: {what}.</source>
        <translation>Në çdo qelizë: {what}.</translation>
    </message>
    <message>
        <source>Rows: result 2. Columns: result 3.</source>
        <translation>Rreshtat: rezultati 2. Kolonat: rezultati 3.</translation>
    </message>
    <message>
        <source>The cells are not equally likely, so counting is not enough. Add the highlighted ones.</source>
        <translation>Qelizat nuk janë njëlloj të mundshme, ndaj numërimi nuk mjafton. Mblidhni të theksuarat.</translation>
    </message>
    <message>
        <source>Divide by the chance of the rest.</source>
        <translation>Pjesëtoni me probabilitetin e të tjerave.</translation>
    </message>
    <message>
        <source>They are not equally likely, so counting them is not enough.</source>
        <translation>Nuk janë njëlloj të mundshme, prandaj nuk mjafton t’i numëroni.</translation>
    </message>
    <message>
        <source>Favourable outcomes:</source>
        <translation>Rezultate të favorshme:</translation>
    </message>
    <message>
        <source>Crossed-out cells fail the condition.</source>
        <translation>Qelizat me vizë s’e plotësojnë kushtin.</translation>
    </message>
    <message>
        <source>Favourable, of the outcomes that meet the condition:</source>
        <translation>Të favorshme, nga rezultatet që e plotësojnë kushtin:</translation>
    </message>
    <message>
        <source>{favourable} of {possible}</source>
        <translation>{favourable} nga {possible}</translation>
    </message>
    <message>
        <source>{leaf}, fails the condition</source>
        <translation>{leaf}, nuk e plotëson kushtin</translation>
    </message>
    <message>
        <source>{leaf}, in the event</source>
        <translation>{leaf}, rezultat i favorshëm</translation>
    </message>
    <message>
        <source>Add the highlighted paths:</source>
        <translation>Mblidhni rrugët e theksuara:</translation>
    </message>
    <message>
        <source>Highlighted paths:</source>
        <translation>Rrugët e theksuara:</translation>
    </message>
    <message>
        <source>Not crossed out:</source>
        <translation>Rrugët e mbetura:</translation>
    </message>
    <message>
        <source>fails the condition</source>
        <translation>nuk e plotëson kushtin</translation>
    </message>
    <message>
        <source>in the event</source>
        <translation>në ngjarje</translation>
    </message>
    <message>
        <source>not in the event</source>
        <translation>jo në ngjarje</translation>
    </message>
    <message>
        <source>Divide:</source>
        <translation>Pjesëtoni:</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gjithsej</translation>
    </message>
    <message>
        <source>Counted in equally likely ways</source>
        <translation>Numri i mënyrave njëlloj të mundshme</translation>
    </message>
    <message>
        <source>in all</source>
        <translation>gjithsej</translation>
    </message>
    <message>
        <source>{a} and {b}</source>
        <comment>two events</comment>
        <translation>{a} dhe {b}</translation>
    </message>
    <message>
        <source>neither {a} nor {b}</source>
        <translation>as {a} as {b}</translation>
    </message>
    <message>
        <source>{a} or {b}</source>
        <comment>two events</comment>
        <translation>{a} ose {b}</translation>
    </message>
    <message>
        <source>{a} and not {b}</source>
        <translation>{a} dhe jo {b}</translation>
    </message>
    <message>
        <source>exactly one of {a} and {b}</source>
        <translation>saktësisht njëra nga {a} dhe {b}</translation>
    </message>
    <message>
        <source>Chances, rounded</source>
        <translation>Probabilitete të përafërta</translation>
    </message>
    <message>
        <source>P({event} given {condition})</source>
        <translation>P({event} me kusht {condition})</translation>
    </message>
    <message>
        <source>P(A and B)</source>
        <translation>P(A dhe B)</translation>
    </message>
    <message>
        <source>P(A or B)</source>
        <translation>P(A ose B)</translation>
    </message>
    <message>
        <source>P(A given B)</source>
        <translation>P(A me kusht B)</translation>
    </message>
    <message>
        <source>B cannot happen.</source>
        <translation>B nuk mund të ndodhë.</translation>
    </message>
    <message>
        <source>A and B are independent</source>
        <translation>A dhe B janë të pavarura</translation>
    </message>
    <message>
        <source>A and B are dependent</source>
        <translation>A dhe B janë të varura</translation>
    </message>
    <message>
        <source>÷</source>
        <comment>the sign of division</comment>
        <translation>:</translation>
    </message>
    <message>
        <source>The prize equals {subject}.</source>
        <translation>Çmimi është sa {subject}.</translation>
    </message>
    <message>
        <source>{prize} for {value}</source>
        <translation>{prize} kur del {value}</translation>
    </message>
    <message>
        <source>Prizes: {prizes}</source>
        <translation>Çmimet: {prizes}</translation>
    </message>
    <message>
        <source>The faces are weighted {ratio}</source>
        <translation>Peshat e faqeve janë në raportin {ratio}</translation>
    </message>
    <message>
        <source>Amounts: {amounts}</source>
        <translation>Vlerat: {amounts}</translation>
    </message>
    <message>
        <source>Amounts from {least} to {most}</source>
        <translation>Vlera nga {least} deri në {most}</translation>
    </message>
    <message>
        <source>After {count}: {frequency}</source>
        <translation>Pas {count}: {frequency}</translation>
    </message>
    <message>
        <source>The weight of each face</source>
        <translation>Pesha e secilës faqe</translation>
    </message>
    <message>
        <source>Independent</source>
        <translation>Të pavarura</translation>
    </message>
    <message>
        <source>Not independent</source>
        <translation>Të varura</translation>
    </message>
    <message>
        <source>The event: {hits} of {trials}</source>
        <translation>Ngjarja: {hits} nga {trials}</translation>
    </message>
    <message>
        <source>Not counted: {count}</source>
        <translation>Nuk numërohen: {count}</translation>
    </message>
    <message>
        <source>Won in all: {amount}</source>
        <translation>Fitimi gjithsej: {amount}</translation>
    </message>
    <message>
        <source>The condition fails: this one does not count</source>
        <translation>Kushti nuk plotësohet: kjo nuk numërohet</translation>
    </message>
    <message>
        <source>Yes!</source>
        <translation>Po!</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Jo</translation>
    </message>
    <message>
        <source>All others</source>
        <translation>Të tjerat</translation>
    </message>
    <message>
        <source>{values} · Heights are relative frequencies. Counts are of the last run.</source>
        <translation>{values} · Lartësitë janë frekuenca relative. Numërimet janë të serisë së fundit.</translation>
    </message>
    <message>
        <source>In the event</source>
        <translation>Në ngjarje</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>po</translation>
    </message>
    <message>
        <source>no</source>
        <translation>jo</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Më parë</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Tani</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>Me dorë</translation>
    </message>
    <message>
        <source>All</source>
        <comment>all groups</comment>
        <translation>Të gjitha</translation>
    </message>
    <message>
        <source>Two dice</source>
        <translation>Dy zare</translation>
    </message>
    <message>
        <source>A six in three tries</source>
        <translation>Një gjashtë në tri përpjekje</translation>
    </message>
    <message>
        <source>Two from a bag</source>
        <translation>Dy nga qesja</translation>
    </message>
    <message>
        <source>Heads in ten</source>
        <translation>Stemat në dhjetë hedhje</translation>
    </message>
    <message>
        <source>Is this game fair?</source>
        <translation>A është lojë e drejtë?</translation>
    </message>
    <message>
        <source>The mystery die</source>
        <translation>Zari misterioz</translation>
    </message>
    <message>
        <source>An uneven spinner</source>
        <translation>Sektorë të pabarabartë</translation>
    </message>
    <message>
        <source>Football and chess</source>
        <translation>Futboll dhe shah</translation>
    </message>
    <message>
        <source>One briefcase</source>
        <translation>Një valixhe</translation>
    </message>
    <message numerus="yes">
        <source>{count} trial(s)</source>
        <translation>
            <numerusform>{count} provë</numerusform>
            <numerusform>{count} prova</numerusform>
        </translation>
    </message>
    <message>
        <source>heads</source>
        <translation>stemë</translation>
    </message>
    <message>
        <source>tails</source>
        <translation>numër</translation>
    </message>
    <message>
        <source>red</source>
        <comment>a ball or a sector</comment>
        <translation>e kuqe</translation>
    </message>
    <message>
        <source>blue</source>
        <comment>a ball or a sector</comment>
        <translation>blu</translation>
    </message>
    <message>
        <source>yellow</source>
        <comment>a ball or a sector</comment>
        <translation>e verdhë</translation>
    </message>
    <message>
        <source>green</source>
        <comment>a ball or a sector</comment>
        <translation>e gjelbër</translation>
    </message>
    <message>
        <source>purple</source>
        <comment>a ball or a sector</comment>
        <translation>lejla</translation>
    </message>
    <message>
        <source>white</source>
        <comment>a ball or a sector</comment>
        <translation>e bardhë</translation>
    </message>
    <message>
        <source>H</source>
        <comment>the letter for heads</comment>
        <translation>S</translation>
    </message>
    <message>
        <source>T</source>
        <comment>the letter for tails</comment>
        <translation>N</translation>
    </message>
    <message>
        <source>R</source>
        <comment>the letter for red</comment>
        <translation>K</translation>
    </message>
    <message>
        <source>B</source>
        <comment>the letter for blue</comment>
        <translation>B</translation>
    </message>
    <message>
        <source>Y</source>
        <comment>the letter for yellow</comment>
        <translation>V</translation>
    </message>
    <message>
        <source>G</source>
        <comment>the letter for green</comment>
        <translation>G</translation>
    </message>
    <message>
        <source>P</source>
        <comment>the letter for purple</comment>
        <translation>L</translation>
    </message>
    <message>
        <source>W</source>
        <comment>the letter for white</comment>
        <translation>Ba</translation>
    </message>
    <message>
        <source>Y</source>
        <comment>the letter for yes</comment>
        <translation>P</translation>
    </message>
    <message>
        <source>N</source>
        <comment>the letter for no</comment>
        <translation>J</translation>
    </message>
    <message>
        <source>ones</source>
        <translation>njëshave</translation>
    </message>
    <message>
        <source>twos</source>
        <translation>dyshave</translation>
    </message>
    <message>
        <source>threes</source>
        <translation>treshave</translation>
    </message>
    <message>
        <source>fours</source>
        <translation>katrave</translation>
    </message>
    <message>
        <source>fives</source>
        <translation>pesave</translation>
    </message>
    <message>
        <source>sixes</source>
        <translation>gjashtave</translation>
    </message>
    <message>
        <source>heads</source>
        <comment>several</comment>
        <translation>stemave</translation>
    </message>
    <message>
        <source>tails</source>
        <comment>several</comment>
        <translation>anëve me numër</translation>
    </message>
    <message>
        <source>reds</source>
        <translation>të kuqeve</translation>
    </message>
    <message>
        <source>blues</source>
        <translation>atyre blu</translation>
    </message>
    <message>
        <source>yellows</source>
        <translation>të verdhave</translation>
    </message>
    <message>
        <source>greens</source>
        <translation>të gjelbrave</translation>
    </message>
    <message>
        <source>purples</source>
        <translation>atyre lejla</translation>
    </message>
    <message>
        <source>whites</source>
        <translation>të bardhave</translation>
    </message>
    <message>
        <source>results of {value}</source>
        <translation>rezultateve {value}</translation>
    </message>
    <message>
        <source>Die</source>
        <translation>Zari</translation>
    </message>
    <message>
        <source>Coin</source>
        <translation>Monedha</translation>
    </message>
    <message>
        <source>Spinner</source>
        <translation>Rrotulluesja</translation>
    </message>
    <message>
        <source>Bag</source>
        <translation>Qesja</translation>
    </message>
    <message numerus="yes">
        <source>{count} die(s)</source>
        <translation>
            <numerusform>{count} zar</numerusform>
            <numerusform>{count} zare</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} mystery die(s)</source>
        <translation>
            <numerusform>{count} zar misterioz</numerusform>
            <numerusform>{count} zare misterioze</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} loaded die(s)</source>
        <translation>
            <numerusform>{count} zar i manipuluar</numerusform>
            <numerusform>{count} zare të manipuluara</numerusform>
        </translation>
    </message>
    <message>
        <source>{dice} with {faces} faces</source>
        <translation>{dice} me {faces} faqe</translation>
    </message>
    <message>
        <source>Only I see them</source>
        <translation>I shoh vetëm unë</translation>
    </message>
    <message>
        <source>A die with more than {first} faces needs equal weights.</source>
        <translation>Zari me më shumë se {first} faqe duhet të ketë pesha të barabarta.</translation>
    </message>
    <message numerus="yes">
        <source>{count} coin(s)</source>
        <translation>
            <numerusform>{count} monedhë</numerusform>
            <numerusform>{count} monedha</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} spin(s)</source>
        <translation>
            <numerusform>{count} rrotullim</numerusform>
            <numerusform>{count} rrotullime</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} ball(s) out of {total}</source>
        <translation>
            <numerusform>{count} top nga {total}</numerusform>
            <numerusform>{count} topa nga {total}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} briefcase(s) out of {total}</source>
        <translation>
            <numerusform>{count} valixhe nga {total}</numerusform>
            <numerusform>{count} valixhe nga {total}</numerusform>
        </translation>
    </message>
    <message>
        <source>The outcomes have these weights: {parts}.</source>
        <translation>Rezultatet kanë këto pesha: {parts}.</translation>
    </message>
    <message>
        <source>{draws}, put back</source>
        <translation>{draws}, me kthim</translation>
    </message>
    <message>
        <source>{draws}, not put back</source>
        <translation>{draws}, pa kthim</translation>
    </message>
    <message>
        <source>Three briefcases</source>
        <translation>Tri valixhe</translation>
    </message>
    <message numerus="yes">
        <source>{count} outcome(s)</source>
        <translation>
            <numerusform>{count} rezultat</numerusform>
            <numerusform>{count} rezultate</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose the event to find the chance of.</source>
        <translation>Zgjidhni ngjarjen, probabiliteti i së cilës kërkohet.</translation>
    </message>
    <message>
        <source>Choose what is given.</source>
        <translation>Zgjidhni kushtin.</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Rezultati</translation>
    </message>
    <message>
        <source>Stage {number}</source>
        <translation>Etapa {number}</translation>
    </message>
    <message>
        <source>nothing is given</source>
        <translation>nuk ka kusht</translation>
    </message>
    <message>
        <source>Three heads in five</source>
        <translation>Tri stema nga pesë</translation>
    </message>
    <message>
        <source>A team of three</source>
        <translation>Një ekip prej tre vetash</translation>
    </message>
    <message>
        <source>One of the results</source>
        <translation>Një nga rezultatet</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Shuma</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Ndryshimi</translation>
    </message>
    <message>
        <source>Largest</source>
        <translation>Më i madhi</translation>
    </message>
    <message>
        <source>How many of a kind</source>
        <translation>Sa të një lloji</translation>
    </message>
    <message>
        <source>All the same</source>
        <translation>Të gjitha njësoj</translation>
    </message>
    <message>
        <source>Number of {things}</source>
        <translation>Numri i {things}</translation>
    </message>
    <message>
        <source>Result {number}</source>
        <translation>Rezultati nr. {number}</translation>
    </message>
    <message>
        <source>the number of {things}</source>
        <translation>numri i {things}</translation>
    </message>
    <message>
        <source>the first result</source>
        <translation>rezultati i parë</translation>
    </message>
    <message>
        <source>the second result</source>
        <translation>rezultati i dytë</translation>
    </message>
    <message>
        <source>the third result</source>
        <translation>rezultati i tretë</translation>
    </message>
    <message>
        <source>result {number}</source>
        <translation>rezultati nr. {number}</translation>
    </message>
    <message>
        <source>the outcome</source>
        <translation>rezultati</translation>
    </message>
    <message>
        <source>the sum</source>
        <translation>shuma</translation>
    </message>
    <message>
        <source>the difference</source>
        <translation>ndryshimi</translation>
    </message>
    <message>
        <source>the largest number</source>
        <translation>numri më i madh</translation>
    </message>
    <message>
        <source>is</source>
        <translation>është</translation>
    </message>
    <message>
        <source>is not</source>
        <translation>nuk është</translation>
    </message>
    <message>
        <source>is at least</source>
        <translation>është të paktën</translation>
    </message>
    <message>
        <source>is at most</source>
        <translation>është të shumtën</translation>
    </message>
    <message>
        <source>is even</source>
        <translation>është çift</translation>
    </message>
    <message>
        <source>is odd</source>
        <translation>është tek</translation>
    </message>
    <message>
        <source>all are the same</source>
        <translation>të gjitha janë njësoj</translation>
    </message>
    <message>
        <source>not all are the same</source>
        <translation>jo të gjitha janë njësoj</translation>
    </message>
    <message>
        <source>{subject} {relation} {value}</source>
        <translation>{subject} {relation} {value}</translation>
    </message>
    <message>
        <source>{event}, given that {condition}</source>
        <translation>{event}, kur dihet se {condition}</translation>
    </message>
    <message>
        <source>Our guess: {chance}</source>
        <translation>Parashikimi ynë: {chance}</translation>
    </message>
    <message>
        <source>If {event}: {gain}. If not: {loss}.</source>
        <translation>Nëse {event}: {gain}. Nëse jo: {loss}.</translation>
    </message>
    <message>
        <source>Event: {event}</source>
        <translation>Ngjarja: {event}</translation>
    </message>
    <message>
        <source>Stake: {amount}</source>
        <translation>Pagesa e lojës: {amount}</translation>
    </message>
    <message>
        <source>Played for prizes</source>
        <translation>Luhet për çmime</translation>
    </message>
    <message>
        <source>That cannot come up. The nearest are {first} and {second}.</source>
        <translation>Kjo vlerë nuk mund të dalë. Më të afërtat janë {first} dhe {second}.</translation>
    </message>
    <message>
        <source>Columns: {measure}.</source>
        <translation>Kolonat: {measure}.</translation>
    </message>
    <message>
        <source>Count only the trials in which {condition}.</source>
        <translation>Numëroni vetëm provat në të cilat {condition}.</translation>
    </message>
    <message>
        <source>Type or paste a row for each group, or the class’s totals in one row.</source>
        <translation>Shkruani ose ngjitni një rresht për çdo grup, ose një për gjithë paralelen.</translation>
    </message>
    <message>
        <source>Briefcases, before the game</source>
        <translation>Valixhet, para lojës</translation>
    </message>
    <message>
        <source>Briefcases, at an offer</source>
        <translation>Valixhet, te një ofertë</translation>
    </message>
    <message>
        <source>In a briefcase game, one of the closed briefcases is ours.</source>
        <translation>Në lojën me valixhe, njëra nga valixhet e mbyllura është jona.</translation>
    </message>
    <message>
        <source>Briefcases, at the end</source>
        <translation>Valixhet, në fund</translation>
    </message>
    <message>
        <source>A Ludo position</source>
        <translation>Pozicion te “Mos u zemëro”</translation>
    </message>
    <message>
        <source>A trial of the lab</source>
        <translation>Një provë e laboratorit</translation>
    </message>
    <message>
        <source>It comes from the trials that the class runs.</source>
        <translation>Varet nga provat që bëjnë nxënësit.</translation>
    </message>
    <message>
        <source>The mystery die is loaded differently for each class.</source>
        <translation>Zari misterioz manipulohet nga e para për çdo paralele.</translation>
    </message>
    <message>
        <source>In a game, + marks what the player wins, and − what the player loses.</source>
        <translation>Në një lojë, + tregon sa fiton lojtari, kurse − sa humb.</translation>
    </message>
    <message>
        <source>Answer for the trials that the class has run.</source>
        <translation>Përgjigjuni për provat që bëtë në klasë.</translation>
    </message>
    <message>
        <source>Offer {number}</source>
        <translation>Oferta {number}</translation>
    </message>
    <message>
        <source>{terms} What is the expected value of one game?</source>
        <translation>{terms} Sa është vlera e pritur e një loje?</translation>
    </message>
    <message>
        <source>We know that {condition}.</source>
        <translation>Dimë se {condition}.</translation>
    </message>
    <message>
        <source>Nothing: we just discuss it</source>
        <translation>Asgjë: bisedojmë</translation>
    </message>
    <message>
        <source>What do you notice?</source>
        <translation>Çfarë vini re?</translation>
    </message>
    <message>
        <source>Each class gets its own numbers. These are an example.</source>
        <translation>Çdo paralele merr numrat e vet. Këta janë një shembull.</translation>
    </message>
    <message>
        <source>Chance of the largest</source>
        <translation>P(vlera më e madhe)</translation>
    </message>
    <message>
        <source>What is the chance that our briefcase holds the largest amount that is left?</source>
        <translation>Sa është probabiliteti që valixhja jonë të ketë vlerën më të madhe të mbetur?</translation>
    </message>
    <message>
        <source>Chance it is not the largest</source>
        <translation>P(jo më e madhja)</translation>
    </message>
    <message>
        <source>What is the chance that our briefcase does not hold the largest amount that is left?</source>
        <translation>Sa është probabiliteti që valixhja jonë të mos ketë vlerën më të madhe të mbetur?</translation>
    </message>
    <message>
        <source>An impossible event</source>
        <translation>Ngjarje e pamundur</translation>
    </message>
    <message>
        <source>What is the chance that we hold more than the largest amount that is left?</source>
        <translation>Sa është probabiliteti që të kemi më shumë se vlera më e madhe e mbetur?</translation>
    </message>
    <message>
        <source>Chance of the top prize</source>
        <translation>P(çmimi kryesor)</translation>
    </message>
    <message>
        <source>What is the chance that we hold the board’s top prize?</source>
        <translation>Sa është probabiliteti që të kemi çmimin kryesor?</translation>
    </message>
    <message>
        <source>The game began with {count} briefcases. What is the chance now that we hold {amount}?</source>
        <translation>Loja filloi me {count} valixhe. Sa është tani probabiliteti që e jona të ketë {amount}?</translation>
    </message>
    <message>
        <source>Chance of a big amount</source>
        <translation>P(një vlerë e madhe)</translation>
    </message>
    <message>
        <source>What is the chance that we hold one of the big amounts?</source>
        <translation>Sa është probabiliteti që të kemi një nga vlerat e mëdha?</translation>
    </message>
    <message>
        <source>Small amounts: {count} of {all}</source>
        <translation>Vlera të vogla: {count} nga {all}</translation>
    </message>
    <message>
        <source>Two small amounts in a row</source>
        <translation>Dy vlera të vogla radhazi</translation>
    </message>
    <message>
        <source>What is the chance that the next two briefcases both hold small amounts?</source>
        <translation>Sa është probabiliteti që të dyja valixhet e radhës të kenë vlera të vogla?</translation>
    </message>
    <message>
        <source>small</source>
        <comment>an amount</comment>
        <translation>e vogël</translation>
    </message>
    <message>
        <source>big</source>
        <comment>an amount</comment>
        <translation>e madhe</translation>
    </message>
    <message>
        <source>A small amount after a small one</source>
        <translation>Vlerë e vogël pas një të vogle</translation>
    </message>
    <message>
        <source>Suppose the next briefcase holds a small amount. What is the chance that the one after it does too?</source>
        <translation>Të themi se valixhja e radhës ka vlerë të vogël. Sa është probabiliteti që edhe ajo pas saj të ketë vlerë të vogël?</translation>
    </message>
    <message>
        <source>One small amount is gone</source>
        <translation>Një vlerë e vogël është hapur</translation>
    </message>
    <message>
        <source>What is the mean of the amounts in the closed briefcases?</source>
        <translation>Sa është mesatarja e vlerave në valixhet e mbyllura?</translation>
    </message>
    <message>
        <source>Mean without the largest</source>
        <translation>Mesatarja pa më të madhen</translation>
    </message>
    <message>
        <source>Suppose the largest amount is opened next. What is the mean of the rest?</source>
        <translation>Të themi se tani hapet vlera më e madhe. Sa është mesatarja e të tjerave?</translation>
    </message>
    <message>
        <source>What is the median of the amounts in the closed briefcases?</source>
        <translation>Sa është mediana e vlerave në valixhet e mbyllura?</translation>
    </message>
    <message>
        <source>In order, with the middle in brackets: {amounts}</source>
        <translation>Sipas madhësisë, me mesin në kllapa: {amounts}</translation>
    </message>
    <message>
        <source>What is the range of the amounts in the closed briefcases?</source>
        <translation>Sa është rangu i vlerave në valixhet e mbyllura?</translation>
    </message>
    <message>
        <source>What is the mode of the amounts in the closed briefcases?</source>
        <translation>Cila është moda e vlerave në valixhet e mbyllura?</translation>
    </message>
    <message>
        <source>What is the expected value of our briefcase?</source>
        <translation>Sa është vlera e pritur e valixhes sonë?</translation>
    </message>
    <message>
        <source>Chance of more than the offer</source>
        <translation>P(më shumë se oferta)</translation>
    </message>
    <message>
        <source>What is the chance that our briefcase holds more than the offer?</source>
        <translation>Sa është probabiliteti që valixhja jonë të ketë më shumë se oferta?</translation>
    </message>
    <message>
        <source>Chance of at most the offer</source>
        <translation>P(të shumtën sa oferta)</translation>
    </message>
    <message>
        <source>What is the chance that our briefcase holds no more than the offer?</source>
        <translation>Sa është probabiliteti që valixhja jonë të mos ketë më shumë se oferta?</translation>
    </message>
    <message>
        <source>The offer as a percentage</source>
        <translation>Oferta në përqindje</translation>
    </message>
    <message>
        <source>What percentage of the expected value does the banker offer?</source>
        <translation>Sa për qind të vlerës së pritur ofron bankieri?</translation>
    </message>
    <message>
        <source>Is the offer fair?</source>
        <translation>A është e drejtë oferta?</translation>
    </message>
    <message>
        <source>Is the offer below, equal to or above the expected value?</source>
        <translation>A është oferta nën vlerën e pritur, e barabartë me të apo mbi të?</translation>
    </message>
    <message>
        <source>If you refuse, you can still take a later offer.</source>
        <translation>Kush refuzon, mund të pranojë një ofertë më vonë.</translation>
    </message>
    <message>
        <source>A player only cares about the average over many games. Deal or no deal?</source>
        <translation>Një lojtari i intereson vetëm mesatarja e shumë lojërave. Të pranojë apo të refuzojë?</translation>
    </message>
    <message>
        <source>The mean value of the closed amounts</source>
        <translation>Sa vlejnë mesatarisht valixhet e mbyllura</translation>
    </message>
    <message>
        <source>A player who refuses gets what is in our briefcase.</source>
        <translation>Kush refuzon, merr atë që është në valixhen tonë.</translation>
    </message>
    <message>
        <source>With the later offers, as Igroteka works them out, playing on is worth</source>
        <translation>Me ofertat e mëvonshme, sipas llogaritjes së Igrotekës, vazhdimi i lojës vlen</translation>
    </message>
    <message>
        <source>Advice for a neutral player</source>
        <translation>Këshillë: lojtari neutral</translation>
    </message>
    <message>
        <source>Advice for a cautious player</source>
        <translation>Këshillë: lojtari i kujdesshëm</translation>
    </message>
    <message>
        <source>A cautious player values an amount x at √x. Deal or no deal?</source>
        <translation>Një lojtar i kujdesshëm e çmon vlerën x me √x. Të pranojë apo të refuzojë?</translation>
    </message>
    <message>
        <source>Advice for a bold player</source>
        <translation>Këshillë: lojtari i guximshëm</translation>
    </message>
    <message>
        <source>A bold player values an amount x at x². Deal or no deal?</source>
        <translation>Një lojtar i guximshëm e çmon vlerën x me x². Të pranojë apo të refuzojë?</translation>
    </message>
    <message>
        <source>round {number}</source>
        <translation>raundi {number}</translation>
    </message>
    <message>
        <source>The highest offer</source>
        <translation>Oferta më e lartë</translation>
    </message>
    <message>
        <source>In which round was the offer highest?</source>
        <translation>Në cilin raund ishte oferta më e lartë?</translation>
    </message>
    <message>
        <source>{share} of {mean}</source>
        <translation>{share} e {mean}</translation>
    </message>
    <message>
        <source>Round by round, the offers were {offers}.</source>
        <translation>Ofertat, raund pas raundi, ishin: {offers}.</translation>
    </message>
    <message>
        <source>From the highest down: {offers}</source>
        <translation>Nga më e larta te më e ulëta: {offers}</translation>
    </message>
    <message>
        <source>The fairest offer</source>
        <translation>Oferta më e drejtë</translation>
    </message>
    <message>
        <source>Rounded to whole percents, in which rounds was the offer closest to 100% of the mean?</source>
        <translation>Rrumbullakuar në përqindje të plota, në cilat raunde ishte oferta më afër 100% të mesatares?</translation>
    </message>
    <message>
        <source>In which round was the offer closest to 100% of the mean?</source>
        <translation>Në cilin raund oferta ishte më afër 100% të mesatares?</translation>
    </message>
    <message>
        <source>The luck of playing to the end</source>
        <translation>Fati i atij që nuk pranoi</translation>
    </message>
    <message>
        <source>Luck is how far the expected value has moved when you stop. What was the luck of a player who refused every offer?</source>
        <translation>Fati është sa ndryshon vlera e pritur derisa ndaloni. Sa fat pati një lojtar që nuk pranoi kurrë?</translation>
    </message>
    <message>
        <source>The amounts at the start</source>
        <translation>Vlerat në fillim</translation>
    </message>
    <message>
        <source>At the start the briefcases held {amounts}.</source>
        <translation>Në fillim valixhet kishin: {amounts}.</translation>
    </message>
    <message>
        <source>In the end, our briefcase held {amount}.</source>
        <translation>Në fund, valixhja jonë kishte {amount}.</translation>
    </message>
    <message>
        <source>A piece at home can still move further in.</source>
        <translation>Figura që është në shtëpi mund të ecë më tej brenda saj.</translation>
    </message>
    <message>
        <source>Bringing a piece out</source>
        <translation>Dalja e një figure</translation>
    </message>
    <message>
        <source>{player} is to roll. What is the chance that a new piece can come out?</source>
        <translation>Hedh {player}. Sa është probabiliteti që të mund të nxjerrë një figurë të re?</translation>
    </message>
    <message>
        <source>A capture</source>
        <translation>Kapje</translation>
    </message>
    <message>
        <source>{player} is to roll. What is the chance that a capture is possible?</source>
        <translation>Hedh {player}. Sa është probabiliteti që të mund të kapë një figurë?</translation>
    </message>
    <message>
        <source>No capture</source>
        <translation>Pa kapje</translation>
    </message>
    <message>
        <source>{player} is to roll. What is the chance that no capture is possible?</source>
        <translation>Hedh {player}. Sa është probabiliteti që të mos mund të kapë asnjë figurë?</translation>
    </message>
    <message>
        <source>Capturing or coming out</source>
        <translation>Kapje ose dalje</translation>
    </message>
    <message>
        <source>{player} is to roll. What is the chance of being able to capture or to bring a new piece out?</source>
        <translation>Hedh {player}. Sa është probabiliteti që të mund të kapë një figurë ose të nxjerrë një të re?</translation>
    </message>
    <message>
        <source>Getting home</source>
        <translation>Hyrja në shtëpi</translation>
    </message>
    <message>
        <source>{player} is to roll. What is the chance that a piece can get home?</source>
        <translation>Hedh {player}. Sa është probabiliteti që të mund të futë një figurë në shtëpi?</translation>
    </message>
    <message>
        <source>No move at all</source>
        <translation>Asnjë lëvizje</translation>
    </message>
    <message>
        <source>{player} is to roll. What is the chance that no move is possible?</source>
        <translation>Hedh {player}. Sa është probabiliteti që të mos ketë asnjë lëvizje?</translation>
    </message>
    <message>
        <source>Chance of the event</source>
        <translation>Probabiliteti i ngjarjes</translation>
    </message>
    <message>
        <source>What is the chance of the event “{event}”?</source>
        <translation>Sa është probabiliteti i ngjarjes “{event}”?</translation>
    </message>
    <message>
        <source>In very many trials, where does the relative frequency of “{event}” settle?</source>
        <translation>Pas shumë provash, cilës vlerë i afrohet frekuenca relative e ngjarjes “{event}”?</translation>
    </message>
    <message>
        <source>What is the chance that the event “{event}” does not happen?</source>
        <translation>Sa është probabiliteti që ngjarja “{event}” të mos ndodhë?</translation>
    </message>
    <message>
        <source>Number of outcomes</source>
        <translation>Numri i rezultateve</translation>
    </message>
    <message>
        <source>How many different outcomes does this trial have?</source>
        <translation>Sa rezultate të ndryshme ka kjo provë?</translation>
    </message>
    <message>
        <source>The most likely result</source>
        <translation>Rezultati më i mundshëm</translation>
    </message>
    <message>
        <source>{measure}: which result is the most likely?</source>
        <translation>{measure}: cili rezultat është më i mundshmi?</translation>
    </message>
    <message>
        <source>From the most likely down: {values}</source>
        <translation>Nga më i mundshmi te më pak i mundshmi: {values}</translation>
    </message>
    <message>
        <source>The best guess is the result that has come up most often.</source>
        <translation>Parashikimi më i mirë është rezultati që doli më shpesh.</translation>
    </message>
    <message>
        <source>What is the relative frequency of the event “{event}” so far?</source>
        <translation>Sa është deri tani frekuenca relative e ngjarjes “{event}”?</translation>
    </message>
    <message>
        <source>What is the relative frequency of the event “{event}” in these trials?</source>
        <translation>Sa është frekuenca relative e ngjarjes “{event}” në këto prova?</translation>
    </message>
    <message>
        <source>Relative frequency = times the event happened ÷ number of trials</source>
        <translation>Frekuenca relative = numri i herëve që ndodhi ngjarja : numri i provave</translation>
    </message>
    <message>
        <source>Expected number of times</source>
        <translation>Sa herë pritet të ndodhë</translation>
    </message>
    <message>
        <source>In {trials}, how often would you expect the event “{event}”?</source>
        <translation>Sa herë prisni të ndodhë ngjarja “{event}” në {trials}?</translation>
    </message>
    <message>
        <source>{measure}: what is the expected value?</source>
        <translation>{measure}: sa është vlera e pritur?</translation>
    </message>
    <message>
        <source>Is the game fair?</source>
        <translation>A është e drejtë loja?</translation>
    </message>
    <message>
        <source>{terms} Is this game fair?</source>
        <translation>{terms} A është e drejtë kjo lojë?</translation>
    </message>
    <message>
        <source>Chance of the opposite event</source>
        <translation>P(ngjarja e kundërt)</translation>
    </message>
    <message>
        <source>Are the events independent?</source>
        <translation>A janë ngjarje të pavarura?</translation>
    </message>
    <message>
        <source>Are “{first}” and “{second}” independent?</source>
        <translation>A janë të pavarura ngjarjet “{first}” dhe “{second}”?</translation>
    </message>
    <message>
        <source>First success on the second try</source>
        <translation>Suksesi i parë herën e dytë</translation>
    </message>
    <message>
        <source>What is the chance that the event “{event}” first happens on the second try?</source>
        <translation>Sa është probabiliteti që ngjarja “{event}” të ndodhë për herë të parë në përpjekjen e dytë?</translation>
    </message>
    <message>
        <source>How many tries does the wait for the event “{event}” take on average?</source>
        <translation>Sa përpjekje duhen mesatarisht derisa të ndodhë ngjarja “{event}”?</translation>
    </message>
    <message>
        <source>Rows left out: {texts}</source>
        <translation>Rreshta të lënë jashtë: {texts}</translation>
    </message>
    <message>
        <source>Columns left out: {texts}</source>
        <translation>Kolona të lëna jashtë: {texts}</translation>
    </message>
    <message>
        <source>Type or paste the pupils’ names, or read them from a file.</source>
        <translation>Shkruani ose ngjitni emrat e nxënësve, ose merrini nga një skedar.</translation>
    </message>
    <message>
        <source>The list has {count} names, and a class holds at most {most}.</source>
        <translation>Lista ka {count} emra, kurse paralelja mund të ketë të shumtën {most}.</translation>
    </message>
    <message>
        <source>A name has at most {most} characters. Too long: {texts}</source>
        <translation>Emri mund të ketë të shumtën {most} shenja. Tepër i gjatë: {texts}</translation>
    </message>
    <message>
        <source>This is too long to be a class list.</source>
        <translation>Kjo është tepër e gjatë për listë paraleleje.</translation>
    </message>
    <message>
        <source>Cell {cell} is too far from the list. Clear it, or copy the names and paste them.</source>
        <translation>Qeliza {cell} është tepër larg. Pastrojeni, ose kopjoni emrat dhe ngjitini.</translation>
    </message>
    <message>
        <source>More than once in the list: {texts}. Add a letter to tell two pupils apart.</source>
        <translation>Më shumë se një herë në listë: {texts}. Shtoni një shkronjë për t’i dalluar nxënësit.</translation>
    </message>
    <message>
        <source>These may not be single names: {texts}</source>
        <translation>Kontrolloni, kjo nuk duket si një emër i vetëm: {texts}</translation>
    </message>
    <message>
        <source>The same pupils keep their results. For others, the old names are erased.</source>
        <translation>Nëse janë të njëjtët nxënës, i mbajnë rezultatet. Nëse janë të tjerë, emrat e vjetër fshihen.</translation>
    </message>
    <message>
        <source>No longer in the class: {names}. Their results stay, without their names.</source>
        <translation>Nuk janë më në paralele: {names}. Rezultatet e tyre mbeten, pa emrat.</translation>
    </message>
    <message>
        <source>Are these the same pupils?</source>
        <translation>A janë këta të njëjtët nxënës?</translation>
    </message>
    <message>
        <source>Remove from the class?</source>
        <translation>Të hiqen nga paralelja?</translation>
    </message>
    <message>
        <source>“{text}”</source>
        <translation>“{text}”</translation>
    </message>
    <message>
        <source>{texts} and {count} more</source>
        <translation>{texts} (+{count})</translation>
    </message>
    <message>
        <source>Ages {youngest}–{oldest}</source>
        <translation>{youngest}–{oldest} vjeç</translation>
    </message>
    <message numerus="yes">
        <source>{count} minute(s)</source>
        <translation>
            <numerusform>{count} minutë</numerusform>
            <numerusform>{count} minuta</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} hand(s)</source>
        <translation>
            <numerusform>{count} dorë</numerusform>
            <numerusform>{count} duar</numerusform>
        </translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Pyetjet</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Shënim</translation>
    </message>
    <message>
        <source>{used} of {planned} min</source>
        <translation>{used} nga {planned} min</translation>
    </message>
    <message>
        <source>{minutes} min behind</source>
        <translation>{minutes} min vonesë</translation>
    </message>
    <message>
        <source>Next: {step}</source>
        <translation>Më pas: {step}</translation>
    </message>
    <message>
        <source>Next: the end</source>
        <translation>Më pas: fundi</translation>
    </message>
    <message>
        <source>The next answer</source>
        <translation>Përgjigjja e radhës</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Shpjegimi</translation>
    </message>
    <message>
        <source>In this position the question has no answer.</source>
        <translation>Në këtë pozicion pyetja nuk ka përgjigje.</translation>
    </message>
    <message>
        <source>The usual wrong answer</source>
        <translation>Gabimi i shpeshtë</translation>
    </message>
    <message>
        <source>Favourable faces: {faces}</source>
        <translation>Faqet e favorshme: {faces}</translation>
    </message>
    <message>
        <source>To roll: {player}</source>
        <translation>Hedh: {player}</translation>
    </message>
    <message>
        <source>square {number} of {track}</source>
        <translation>fusha {number} nga {track}</translation>
    </message>
    <message>
        <source>in the garage</source>
        <translation>në garazh</translation>
    </message>
    <message>
        <source>home, place {number}</source>
        <translation>në shtëpi, vendi {number}</translation>
    </message>
    <message>
        <source>A question to talk about</source>
        <translation>Pyetje për diskutim</translation>
    </message>
    <message>
        <source>The app shows no answer to it.</source>
        <translation>Programi nuk shfaq përgjigje.</translation>
    </message>
    <message numerus="yes">
        <source>{value} ({count} time(s))</source>
        <translation>
            <numerusform>{value} ({count} herë)</numerusform>
            <numerusform>{value} ({count} herë)</numerusform>
        </translation>
    </message>
    <message>
        <source>Not favourable: {count} of {all}</source>
        <translation>Jo të favorshme: {count} nga {all}</translation>
    </message>
    <message>
        <source>Favourable: {count} of {all}</source>
        <translation>Të favorshme: {count} nga {all}</translation>
    </message>
    <message>
        <source>The condition</source>
        <translation>Kushti</translation>
    </message>
    <message>
        <source>The event and the condition</source>
        <translation>Ngjarja dhe kushti</translation>
    </message>
    <message>
        <source>The condition leaves {count} of {all}.</source>
        <translation>Me kushtin mbeten {count} nga {all}.</translation>
    </message>
    <message>
        <source>It was repeated {count} times. {measure}: {counts}.</source>
        <translation>Është përsëritur {count} herë. {measure}: {counts}.</translation>
    </message>
    <message>
        <source>Worked out in the lesson</source>
        <translation>Llogaritet gjatë mësimit</translation>
    </message>
    <message>
        <source>No answer here</source>
        <translation>Këtu s’ka përgjigje</translation>
    </message>
    <message>
        <source>Usual wrong answer: {answer}</source>
        <translation>Gabimi i shpeshtë: {answer}</translation>
    </message>
    <message>
        <source>Each class gets its own numbers, until you change this question.</source>
        <translation>Çdo paralele merr numrat e vet, derisa ta ndryshoni këtë pyetje.</translation>
    </message>
    <message>
        <source>The app works out: {question}</source>
        <translation>Programi llogarit: {question}</translation>
    </message>
    <message>
        <source>Your question: {question}</source>
        <translation>Pyetja juaj: {question}</translation>
    </message>
    <message>
        <source>For an example game. Offer: {offer}. Closed briefcases: {count}.</source>
        <translation>Për një lojë shembull. Oferta: {offer}. Valixhe të mbyllura: {count}.</translation>
    </message>
    <message>
        <source>For an example game. Offer: {offer}. Left: {amounts}.</source>
        <translation>Për një lojë shembull. Oferta: {offer}. Mbeten: {amounts}.</translation>
    </message>
    <message>
        <source>For the whole board, before any briefcase is opened.</source>
        <translation>Për të gjitha vlerat, para se të hapet ndonjë valixhe.</translation>
    </message>
    <message>
        <source>The banker offers {amount}.</source>
        <translation>Bankieri ofron {amount}.</translation>
    </message>
    <message>
        <source>For an example game. Each class gets the answer of its own game.</source>
        <translation>Për një lojë shembull. Çdo paralele merr përgjigjen për lojën e vet.</translation>
    </message>
    <message>
        <source>For this position, under the standard rules.</source>
        <translation>Për këtë pozicion, sipas rregullave standarde.</translation>
    </message>
    <message>
        <source>Advice needs at most {count} closed briefcases: choose offer {number} or later.</source>
        <translation>Këshilla jepet për të shumtën {count} valixhe të mbyllura: zgjidhni ofertën {number} ose një të mëvonshme.</translation>
    </message>
    <message>
        <source>No small amount is left in the example game.</source>
        <translation>Në lojën shembull nuk ka mbetur asnjë vlerë e vogël.</translation>
    </message>
    <message>
        <source>Only zeros are left in the example game.</source>
        <translation>Në lojën shembull kanë mbetur vetëm zero.</translation>
    </message>
    <message>
        <source>The example game has no two different offers to compare.</source>
        <translation>Loja shembull nuk ka dy oferta të ndryshme për t’i krahasuar.</translation>
    </message>
    <message>
        <source>The trial has only one value, or too many that tie.</source>
        <translation>Prova ka vetëm një vlerë, ose tepër vlera njëlloj të mundshme.</translation>
    </message>
    <message>
        <source>The event is impossible, or too rare to wait for.</source>
        <translation>Ngjarja është e pamundur, ose tepër e rrallë për ta pritur.</translation>
    </message>
    <message numerus="yes">
        <source>{count} point(s)</source>
        <translation>
            <numerusform>{count} pikë</numerusform>
            <numerusform>{count} pikë</numerusform>
        </translation>
    </message>
    <message>
        <source>This term: {count}</source>
        <translation>Deri tani: {count}</translation>
    </message>
    <message>
        <source>{name}: who has understood</source>
        <translation>{name}: kush e ka kuptuar</translation>
    </message>
    <message>
        <source>{part} of {whole}</source>
        <translation>{part} nga {whole}</translation>
    </message>
    <message>
        <source>Teach again: {topic}</source>
        <translation>Përsërit: {topic}</translation>
    </message>
    <message>
        <source>Teach next: {topic}</source>
        <translation>Mësimi i radhës: {topic}</translation>
    </message>
    <message>
        <source>Teach a topic again if a third or more of the marked pupils have not understood it.</source>
        <translation>Përsëritet nëse së paku një e treta e të vlerësuarve s’e kanë kuptuar; përndryshe vjen mësimi i ri.</translation>
    </message>
    <message>
        <source>Lesson</source>
        <comment>a teaching period</comment>
        <translation>Mësimi</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>the share of right answers</comment>
        <translation>Të sakta</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Nxënësi</translation>
    </message>
    <message>
        <source>Pupils marked</source>
        <translation>Të vlerësuar</translation>
    </message>
    <message>
        <source>Marked sheet</source>
        <translation>Fletë e korrigjuar</translation>
    </message>
    <message>
        <source>Deal in
round</source>
        <translation>Pranoi në
raundin</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Ekipi</translation>
    </message>
    <message>
        <source>understood</source>
        <translation>e ka kuptuar</translation>
    </message>
    <message>
        <source>not yet</source>
        <translation>ende jo</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>mungon</translation>
    </message>
    <message>
        <source>not marked</source>
        <translation>pa vlerësim</translation>
    </message>
    <message>
        <source>Decision, for a
neutral player</source>
        <translation>Vendimi, për
lojtar neutral</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Fati</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Hapi</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Përgjigjja e saktë</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Përparimi</translation>
    </message>
    <message>
        <source>Choice {number}</source>
        <translation>Alternativa {number}</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>Duart</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Orët</translation>
    </message>
    <message>
        <source>Right answers: {share}</source>
        <translation>Përgjigje të sakta: {share}</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Përfunduar</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Vendi</translation>
    </message>
    <message>
        <source>{share}, missed</source>
        <translation>{share}, e gabuar</translation>
    </message>
    <message>
        <source>{hands}: {choice} (right)</source>
        <translation>{hands}: {choice} (e saktë)</translation>
    </message>
    <message>
        <source>The expected value at the start</source>
        <translation>Vlera e pritur në fillim</translation>
    </message>
    <message>
        <source>Our briefcase held</source>
        <translation>Valixhja jonë kishte</translation>
    </message>
    <message>
        <source>A blue ball is a small amount, and a red one a big amount.</source>
        <translation>Topi blu është vlerë e vogël, kurse i kuqi vlerë e madhe.</translation>
    </message>
    <message>
        <source>Small amounts left</source>
        <translation>Vlera të vogla të mbetura</translation>
    </message>
    <message>
        <source>Briefcases left</source>
        <translation>Valixhe të mbetura</translation>
    </message>
    <message>
        <source>At least once in n tries: 1 − ({miss})ⁿ</source>
        <translation>Të paktën një herë në n përpjekje: 1 − ({miss})ⁿ</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Përpjekje</translation>
    </message>
    <message>
        <source>The chance in one trial</source>
        <translation>Probabiliteti në një provë</translation>
    </message>
    <message>
        <source>The first try misses</source>
        <translation>Përpjekja e parë dështon</translation>
    </message>
    <message>
        <source>The second try hits</source>
        <translation>Përpjekja e dytë ia del</translation>
    </message>
    <message>
        <source>Along a path, multiply</source>
        <translation>Përgjatë rrugës shumëzojmë</translation>
    </message>
    <message>
        <source>Tries until it is likely</source>
        <translation>Përpjekjet për të kaluar 50%</translation>
    </message>
    <message>
        <source>How many tries make it more likely than not that “{event}” happens at least once?</source>
        <translation>Pas sa përpjekjesh probabiliteti që ngjarja “{event}” të ndodhë të paktën një herë e kalon 50%?</translation>
    </message>
    <message>
        <source>Average wait</source>
        <translation>Pritja mesatare</translation>
    </message>
    <message>
        <source>Chance after five misses</source>
        <translation>Probabiliteti pas pesë dështimeve</translation>
    </message>
    <message>
        <source>The event “{event}” has failed to happen five times in a row. What is its chance on the next try?</source>
        <translation>Ngjarja “{event}” nuk ndodhi pesë herë radhazi. Sa është probabiliteti i saj herën tjetër?</translation>
    </message>
    <message>
        <source>The computer made {tries} tries. {cases} came after five misses, and {hits} of those were hits.</source>
        <translation>Kompjuteri provoi {tries} herë. Pas pesë dështimeve: {cases}. Suksese mes tyre: {hits}.</translation>
    </message>
    <message>
        <source>Hits after at least this many misses in a row</source>
        <translation>Sukseset pas të paktën kaq dështimeve radhazi</translation>
    </message>
    <message>
        <source>Earlier tries change nothing, so the chance is that of any one try.</source>
        <translation>Përpjekjet e mëparshme s’ndryshojnë asgjë, prandaj probabiliteti mbetet i njëjti.</translation>
    </message>
    <message>
        <source>Expected in {trials}</source>
        <translation>Pritet në {trials}</translation>
    </message>
    <message>
        <source>Tries for each hit, in the long run</source>
        <translation>Përpjekje për një sukses, në afat të gjatë</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>how Qt writes a date</comment>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>The whole team</source>
        <translation>Gjithë ekipi</translation>
    </message>
    <message>
        <source>Pupil {number}</source>
        <translation>Nxënësi {number}</translation>
    </message>
    <message>
        <source>We play on to the offer of round {round}.</source>
        <translation>Luajmë deri te oferta e raundit {round}.</translation>
    </message>
    <message>
        <source>We play the game to its end.</source>
        <translation>E luajmë lojën deri në fund.</translation>
    </message>
    <message>
        <source>The lesson is over</source>
        <translation>Mësimi mbaroi</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Po</translation>
    </message>
    <message>
        <source>There is no mode</source>
        <translation>Nuk ka modë</translation>
    </message>
    <message>
        <source>{share} of the votes were right</source>
        <translation>{share} e votave ishin të sakta</translation>
    </message>
    <message>
        <source>All are equally likely</source>
        <translation>Janë njëlloj të mundshme</translation>
    </message>
    <message>
        <source>Below</source>
        <translation>Nën të</translation>
    </message>
    <message>
        <source>Equal</source>
        <translation>E barabartë</translation>
    </message>
    <message>
        <source>Above</source>
        <translation>Mbi të</translation>
    </message>
    <message>
        <source>Both are as good</source>
        <translation>Është njësoj</translation>
    </message>
    <message>
        <source>The player loses in the long run</source>
        <translation>Në afat të gjatë lojtari humb</translation>
    </message>
    <message>
        <source>The game is fair</source>
        <translation>Loja është e drejtë</translation>
    </message>
    <message>
        <source>The player gains in the long run</source>
        <translation>Në afat të gjatë lojtari fiton</translation>
    </message>
    <message>
        <source>Played</source>
        <comment>move</comment>
        <translation>U luajt</translation>
    </message>
    <message>
        <source>Better</source>
        <comment>move</comment>
        <translation>Më mirë</translation>
    </message>
    <message>
        <source>Blockade</source>
        <translation>Bllokadë</translation>
    </message>
    <message>
        <source>Hoppy</source>
        <translation>Lepurushi</translation>
    </message>
    <message>
        <source>Skippy</source>
        <translation>Kërcimtari</translation>
    </message>
    <message>
        <source>Fluffy</source>
        <translation>Bardhoshja</translation>
    </message>
    <message>
        <source>Nibbles</source>
        <translation>Veshgjati</translation>
    </message>
    <message>
        <source>Bruno</source>
        <translation>Arushi</translation>
    </message>
    <message>
        <source>Teddy</source>
        <translation>Murroja</translation>
    </message>
    <message>
        <source>Honey</source>
        <translation>Mjaltina</translation>
    </message>
    <message>
        <source>Grumbles</source>
        <translation>Grindaveci</translation>
    </message>
    <message>
        <source>Foxy</source>
        <translation>Dhelpra</translation>
    </message>
    <message>
        <source>Sly</source>
        <translation>Dinaku</translation>
    </message>
    <message>
        <source>Ginger</source>
        <translation>Flakina</translation>
    </message>
    <message>
        <source>Rusty</source>
        <translation>Kuqoja</translation>
    </message>
    <message>
        <source>Hoot</source>
        <translation>Bufi</translation>
    </message>
    <message>
        <source>Sage</source>
        <translation>Urtaku</translation>
    </message>
    <message>
        <source>Blinky</source>
        <translation>Syçka</translation>
    </message>
    <message>
        <source>Tawny</source>
        <translation>Pupla</translation>
    </message>
    <message>
        <source>Expected count: {count}</source>
        <translation>Numri i pritur: {count}</translation>
    </message>
    <message>
        <source>It brings the last piece home.</source>
        <translation>E fut në shtëpi figurën e fundit.</translation>
    </message>
    <message>
        <source>It is the only move.</source>
        <translation>Është lëvizja e vetme.</translation>
    </message>
    <message>
        <source>It captures a piece from {other}.</source>
        <translation>Kthen në garazh një figurë kundërshtare ({other}).</translation>
    </message>
    <message>
        <source>It captures a piece from {other} that has come further.</source>
        <translation>Kap një figurë kundërshtare ({other}) që ka shkuar më larg.</translation>
    </message>
    <message>
        <source>At home the piece is safe for good.</source>
        <translation>Në shtëpi figura është përgjithmonë e sigurt.</translation>
    </message>
    <message>
        <source>It gets home, and that earns another roll.</source>
        <translation>Figura hyn në shtëpi dhe sjell një hedhje shtesë.</translation>
    </message>
    <message>
        <source>In its own column the piece is safe for good.</source>
        <translation>Në korsinë e vet figura është përgjithmonë e sigurt.</translation>
    </message>
    <message>
        <source>It brings another piece into play.</source>
        <translation>Nxjerr në lojë edhe një figurë.</translation>
    </message>
    <message>
        <source>It gets the piece away from {other}.</source>
        <translation>E largon figurën nga {other}.</translation>
    </message>
    <message>
        <source>Moving another piece would help {other} to capture.</source>
        <translation>Po të lëvizte një figurë tjetër, kundërshtari ({other}) do të kapte më lehtë.</translation>
    </message>
    <message>
        <source>On a star nobody can capture it.</source>
        <translation>Mbi yll nuk e kap dot askush.</translation>
    </message>
    <message>
        <source>Another piece can then stay safe on its star.</source>
        <translation>Kështu një figurë tjetër mbetet e sigurt mbi yll.</translation>
    </message>
    <message>
        <source>It forms a blockade, which nobody can capture or pass.</source>
        <translation>Formon një bllokadë, që askush nuk e kap e as e kapërcen dot.</translation>
    </message>
    <message>
        <source>It keeps the blockade together.</source>
        <translation>Kështu bllokada nuk prishet.</translation>
    </message>
    <message>
        <source>It frees the start square for the next piece.</source>
        <translation>E liron fushën e nisjes për figurën tjetër.</translation>
    </message>
    <message>
        <source>It moves up at home, and the other pieces can wait.</source>
        <translation>Figura përparon në shtëpi, të tjerat mund të presin.</translation>
    </message>
    <message>
        <source>It gives you more chances to capture a piece from {other}.</source>
        <translation>Pastaj më shumë numra kapin një figurë kundërshtare ({other}).</translation>
    </message>
    <message>
        <source>It closes in on {other}.</source>
        <translation>I afrohet një figure kundërshtare ({other}).</translation>
    </message>
    <message>
        <source>Fewer rolls will then be wasted.</source>
        <translation>Pastaj më pak hedhje shkojnë dëm.</translation>
    </message>
    <message>
        <source>Another piece can then stay behind {other}, and not overtake.</source>
        <translation>Kështu një figurë tjetër rri pas kundërshtarit ({other}), pa e kapërcyer.</translation>
    </message>
    <message>
        <source>This piece has more to lose, so it should get home first.</source>
        <translation>Kjo figurë ka më shumë për të humbur, ndaj le të hyjë e para në shtëpi.</translation>
    </message>
    <message>
        <source>It brings the piece nearer home.</source>
        <translation>E afron figurën te shtëpia.</translation>
    </message>
    <message>
        <source>Another move is just as good.</source>
        <translation>Një lëvizje tjetër është po aq e mirë.</translation>
    </message>
    <message>
        <source>Piece {piece} is just as good: take your pick.</source>
        <translation>Edhe figura {piece} është po aq e mirë.</translation>
    </message>
    <message>
        <source>The chance is {after}, against {instead} after moving piece {piece}.</source>
        <translation>Probabiliteti është {after}, kurse po të lëvizte figura {piece} do të ishte {instead}.</translation>
    </message>
    <message>
        <source>But piece {piece} is about as good.</source>
        <translation>Por figura {piece} është pothuajse po aq e mirë.</translation>
    </message>
    <message>
        <source>The risk of capture falls from {instead} to {after}.</source>
        <translation>Rreziku i kapjes bie nga {instead} në {after}.</translation>
    </message>
    <message>
        <source>Moving piece {rival} would raise its risk of capture from {after} to {instead}.</source>
        <translation>Po të lëvizte figura {rival}, rreziku që të kapet do të rritej nga {after} në {instead}.</translation>
    </message>
    <message>
        <source>The risk of capture for piece {piece} is then {after}; after moving piece {rival} it would be {instead}.</source>
        <translation>Kështu rreziku që të kapet figura {piece} është {after}; po të lëvizte figura {rival}, do të ishte {instead}.</translation>
    </message>
    <message>
        <source>Safe</source>
        <comment>piece</comment>
        <translation>E sigurt</translation>
    </message>
    <message>
        <source>Low risk</source>
        <translation>Pak rrezik</translation>
    </message>
    <message>
        <source>Careful</source>
        <translation>Kujdes</translation>
    </message>
    <message>
        <source>Danger!</source>
        <translation>Rrezik!</translation>
    </message>
    <message>
        <source>A six: a piece may come out, and you roll again</source>
        <translation>Gjashtë: mund të dalë një figurë dhe hidhet sërish</translation>
    </message>
    <message>
        <source>less than {chance}</source>
        <translation>më pak se {chance}</translation>
    </message>
    <message>
        <source>about {chance}</source>
        <translation>rreth {chance}</translation>
    </message>
    <message>
        <source>Move piece {piece}.</source>
        <translation>Lëvizni figurën {piece}.</translation>
    </message>
    <message>
        <source>It captures {other}, the bigger rival.</source>
        <translation>Kap një figurë të kundërshtarit më të rrezikshëm ({other}).</translation>
    </message>
    <message>
        <source>It gives you more chances to get a piece home.</source>
        <translation>Pastaj më shumë numra fusin një figurë në shtëpi.</translation>
    </message>
    <message>
        <source>Best: {move}.</source>
        <translation>Më e mira: {move}.</translation>
    </message>
    <message>
        <source>piece {piece}: {chance}</source>
        <translation>figura {piece}: {chance}</translation>
    </message>
    <message>
        <source>Chances of place {place}: {chances}.</source>
        <translation>Gjasat për vendin {place}: {chances}.</translation>
    </message>
    <message>
        <source>Winning chances: {chances}.</source>
        <translation>Gjasat për fitore: {chances}.</translation>
    </message>
    <message>
        <source>It gets past the start square of {other}.</source>
        <translation>E kalon fushën e nisjes së kundërshtarit ({other}).</translation>
    </message>
    <message>
        <source>It pulls away from {other}, just behind it.</source>
        <translation>I largohet figurës që e ndjek nga afër ({other}).</translation>
    </message>
    <message>
        <source>{name}, piece {piece}: {risk}</source>
        <translation>{name}, figura {piece}: {risk}</translation>
    </message>
    <message>
        <source>Risk of capture: {risks}</source>
        <translation>Rreziku i kapjes: {risks}</translation>
    </message>
    <message>
        <source>No piece is at risk</source>
        <translation>Asnjë figurë nuk është në rrezik</translation>
    </message>
    <message>
        <source>Each face has one chance in six</source>
        <translation>Çdo faqe ka gjasë 1 nga 6</translation>
    </message>
    <message>
        <source>The roll is {face}</source>
        <translation>Ra {face}</translation>
    </message>
    <message>
        <source>A captured piece goes back to its garage</source>
        <translation>Figura e kapur kthehet në garazh</translation>
    </message>
    <message>
        <source>The die</source>
        <translation>Zari</translation>
    </message>
    <message>
        <source>{name}: {move}</source>
        <translation>{name}: {move}</translation>
    </message>
    <message>
        <source>The pieces of {name}</source>
        <translation>{name}: figurat</translation>
    </message>
    <message>
        <source>Squares count from 1 to {last}, from the start square of {name}</source>
        <translation>Fushat numërohen nga 1 deri në {last}, që nga fusha ku niset {name}</translation>
    </message>
    <message>
        <source>{count} in the garage</source>
        <translation>{count} në garazh</translation>
    </message>
    <message>
        <source>Place {place}: {name}</source>
        <translation>Vendi {place}: {name}</translation>
    </message>
    <message>
        <source>The die shows {face}</source>
        <translation>Zari tregon {face}</translation>
    </message>
    <message>
        <source>Partners: {pairs}</source>
        <translation>Partnerë: {pairs}</translation>
    </message>
    <message>
        <source>Safe from capture: {names}</source>
        <translation>Nuk mund të kapen: {names}</translation>
    </message>
    <message>
        <source>The die has not been rolled yet</source>
        <translation>Zari ende nuk është hedhur</translation>
    </message>
    <message>
        <source>{piece} (safe)</source>
        <translation>{piece} (e sigurt)</translation>
    </message>
    <message>
        <source>{piece} (in a blockade)</source>
        <translation>{piece} (në bllokadë)</translation>
    </message>
    <message>
        <source>{piece} (stopped by a blockade)</source>
        <translation>{piece} (e ndalur nga një bllokadë)</translation>
    </message>
    <message>
        <source>piece {piece} in the garage</source>
        <translation>figura {piece} në garazh</translation>
    </message>
    <message>
        <source>piece {piece} on square {place}</source>
        <translation>figura {piece} në fushën {place}</translation>
    </message>
    <message>
        <source>piece {piece} at home, in place {place}</source>
        <translation>figura {piece} në shtëpi, në vendin {place}</translation>
    </message>
    <message numerus="yes">
        <source>piece {piece} in its column, {count} square(s) from the finish</source>
        <translation>
            <numerusform>figura {piece} në korsinë e vet, {count} fushë larg qendrës</numerusform>
            <numerusform>figura {piece} në korsinë e vet, {count} fusha larg qendrës</numerusform>
        </translation>
    </message>
    <message>
        <source>piece {piece} at the finish</source>
        <translation>figura {piece} në qendër</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>askush</translation>
    </message>
    <message>
        <source>Wins so far</source>
        <translation>Fitoret deri tani</translation>
    </message>
    <message>
        <source>Your mistakes: {count}</source>
        <translation>Gabimet tuaja: {count}</translation>
    </message>
    <message>
        <source>Turning points: {count}</source>
        <translation>Pika kthese: {count}</translation>
    </message>
    <message>
        <source>The computer’s mistakes: {count}</source>
        <translation>Gabimet e kompjuterit: {count}</translation>
    </message>
    <message>
        <source>No single roll turned this game.</source>
        <translation>Asnjë hedhje e vetme nuk e përmbysi lojën.</translation>
    </message>
    <message>
        <source>Dots are mistakes and turning points. Click to go to a move.</source>
        <translation>Shenjat janë gabime dhe pika kthese. Klikoni për të shkuar te një lëvizje.</translation>
    </message>
    <message>
        <source>Winning chances</source>
        <translation>Gjasat për fitore</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Saktësia</translation>
    </message>
    <message>
        <source>Average</source>
        <comment>luck</comment>
        <translation>Mesatar</translation>
    </message>
    <message>
        <source>Great</source>
        <comment>luck</comment>
        <translation>I madh</translation>
    </message>
    <message>
        <source>Good</source>
        <comment>luck</comment>
        <translation>I mirë</translation>
    </message>
    <message>
        <source>Awful</source>
        <comment>luck</comment>
        <translation>Aspak</translation>
    </message>
    <message>
        <source>Bad</source>
        <comment>luck</comment>
        <translation>I dobët</translation>
    </message>
    <message>
        <source>Roll {number} of {count}</source>
        <translation>Hedhja {number} nga {count}</translation>
    </message>
    <message>
        <source>Turning point {number} of {count}</source>
        <translation>Pika e kthesës {number} nga {count}</translation>
    </message>
    <message>
        <source>You and the helper made no mistakes.</source>
        <translation>Ju dhe ndihmësi nuk bëtë asnjë gabim.</translation>
    </message>
    <message>
        <source>All your moves were good.</source>
        <translation>Të gjitha lëvizjet ishin të mira.</translation>
    </message>
    <message>
        <source>Piece {best} was better than piece {piece}.</source>
        <translation>Figura {best} ishte më e mirë se figura {piece}.</translation>
    </message>
    <message>
        <source>Better, but not the best</source>
        <translation>Më mirë, por jo më e mira</translation>
    </message>
    <message>
        <source>Tricky moment {number} of {count}</source>
        <translation>Çast i vështirë {number} nga {count}</translation>
    </message>
    <message>
        <source>Well played! You made no mistakes.</source>
        <translation>Bravo! Nuk bëtë asnjë gabim.</translation>
    </message>
    <message>
        <source>The computer made no mistakes.</source>
        <translation>Kompjuteri nuk bëri asnjë gabim.</translation>
    </message>
    <message>
        <source>{name} moved piece {piece}.</source>
        <translation>{name}: lëvizje me figurën {piece}.</translation>
    </message>
    <message>
        <source>The winning chance fell from {before} to {after}.</source>
        <translation>Gjasat për fitore ranë nga {before} në {after}.</translation>
    </message>
    <message>
        <source>You chose piece {piece}.</source>
        <translation>Zgjodhët figurën {piece}.</translation>
    </message>
    <message>
        <source>Your best move!</source>
        <translation>Lëvizja juaj më e mirë!</translation>
    </message>
    <message>
        <source>Your best move was with piece {piece}.</source>
        <translation>Lëvizjen më të mirë e bëtë me figurën {piece}.</translation>
    </message>
    <message>
        <source>No mistakes!</source>
        <translation>Pa asnjë gabim!</translation>
    </message>
    <message>
        <source>The die decided</source>
        <translation>Vendosi zari</translation>
    </message>
    <message>
        <source>You never had two moves to choose from.</source>
        <translation>Asnjëherë nuk patët dy lëvizje për të zgjedhur.</translation>
    </message>
    <message>
        <source>A good team</source>
        <translation>Ekip i mirë</translation>
    </message>
    <message>
        <source>There is a better move</source>
        <translation>Ka lëvizje më të mirë</translation>
    </message>
    <message>
        <source>The best move!</source>
        <translation>Lëvizja më e mirë!</translation>
    </message>
    <message>
        <source>As good as the best!</source>
        <translation>Po aq e mirë sa më e mira!</translation>
    </message>
    <message>
        <source>The chance for {name} rose from {before} to {after}.</source>
        <translation>{name}: gjasat u rritën nga {before} në {after}.</translation>
    </message>
    <message>
        <source>The chance for {name} fell from {before} to {after}.</source>
        <translation>{name}: gjasat ranë nga {before} në {after}.</translation>
    </message>
    <message>
        <source>{name} rolled {face} and won.</source>
        <translation>{name}: ra {face}, për fitore.</translation>
    </message>
    <message>
        <source>{name} rolled {face} and moved the wrong piece.</source>
        <translation>{name}: ra {face}, por lëvizi figura e gabuar.</translation>
    </message>
    <message>
        <source>{name} rolled {face} and captured a piece from {victim}.</source>
        <translation>{name}: ra {face}, për kapjen e një figure ({victim}).</translation>
    </message>
    <message>
        <source>{name} rolled {face} and missed a capture.</source>
        <translation>{name}: ra {face}, ndaj s’pati kapje.</translation>
    </message>
    <message>
        <source>{name} rolled {face} and did not get a piece home.</source>
        <translation>{name}: ra {face}, ndaj figura s’hyri në shtëpi.</translation>
    </message>
    <message>
        <source>{name} rolled {face} and had no move.</source>
        <translation>{name}: ra {face}, ndaj s’pati lëvizje.</translation>
    </message>
    <message>
        <source>{name} rolled {face} and got a piece home.</source>
        <translation>{name}: ra {face} dhe një figurë hyri në shtëpi.</translation>
    </message>
    <message>
        <source>{name} rolled {face} and brought a piece out.</source>
        <translation>{name}: ra {face} dhe doli një figurë.</translation>
    </message>
    <message>
        <source>{name} rolled {face} and landed in danger.</source>
        <translation>{name}: ra {face} dhe një figurë mbeti në rrezik.</translation>
    </message>
    <message>
        <source>{name} rolled {face}: {move}.</source>
        <translation>{name}: ra {face}, {move}.</translation>
    </message>
    <message>
        <source>{name} to start!</source>
        <translation>Radha e parë: {name}!</translation>
    </message>
    <message>
        <source>A tie! Roll again</source>
        <translation>Barazim! Hidhet sërish</translation>
    </message>
    <message>
        <source>The highest roll starts</source>
        <translation>Fillon numri më i madh</translation>
    </message>
    <message>
        <source>Take your pieces round the board, clockwise, and up your column into the centre.</source>
        <translation>Me figurat tuaja përshkoni shtegun, në drejtim të akrepave të orës, dhe çojini nëpër korsinë tuaj deri në qendër.</translation>
    </message>
    <message>
        <source>Take your pieces once round the {count} squares of the track, clockwise, and into the home of your colour.</source>
        <translation>Me figurat tuaja përshkoni një herë shtegun me {count} fusha, në drejtim të akrepave të orës, dhe futini në shtëpinë e ngjyrës suaj.</translation>
    </message>
    <message>
        <source>The first with all four pieces at home wins.</source>
        <translation>Fiton kush i fut i pari të katër figurat në shtëpi.</translation>
    </message>
    <message>
        <source>A pair wins when both have two pieces at home.</source>
        <translation>Çifti fiton kur të dy kanë nga dy figura në shtëpi.</translation>
    </message>
    <message>
        <source>Your partner sits opposite. You may share a square, and never capture each other. An opponent who lands there captures you both.</source>
        <translation>Partneri ulet përballë. Mund të rrini në një fushë dhe nuk e kapni kurrë njëri-tjetrin. Kundërshtari që bie aty ju kap të dyve.</translation>
    </message>
    <message>
        <source>Partners</source>
        <translation>Partnerë</translation>
    </message>
    <message>
        <source>Once you have finished, you keep rolling and move your partner’s pieces.</source>
        <translation>Pasi të mbaroni, vazhdoni të hidhni zarin dhe lëvizni figurat e partnerit.</translation>
    </message>
    <message>
        <source>Playing for your partner</source>
        <translation>Loja për partnerin</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>Përparësi</translation>
    </message>
    <message>
        <source>Partners count together.</source>
        <translation>Partnerët numërohen bashkë.</translation>
    </message>
    <message>
        <source>Against the clock</source>
        <translation>Lojë me kohë</translation>
    </message>
    <message>
        <source>A pair wins when both have all four pieces at home.</source>
        <translation>Çifti fiton kur të dy i kanë të katër figurat në shtëpi.</translation>
    </message>
    <message>
        <source>Land on an opponent’s piece and it goes back to its garage.</source>
        <translation>Nëse bini mbi një figurë kundërshtare, ajo kthehet në garazh.</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>Qëllimi</translation>
    </message>
    <message>
        <source>A six can bring a piece from the garage onto the arrow. It gives another roll, unless it is the third in a row.</source>
        <translation>Me gjashtë mund të nxirrni një figurë nga garazhi te shigjeta. Pas gjashtës hidhni sërish, përveçse kur është e treta radhazi.</translation>
    </message>
    <message>
        <source>A six can bring a piece from the garage onto the arrow, and it always gives another roll.</source>
        <translation>Me gjashtë mund të nxirrni një figurë nga garazhi te shigjeta. Pas gjashtës hidhni gjithmonë sërish.</translation>
    </message>
    <message>
        <source>Click the die, then a piece. It moves exactly the roll and may pass other pieces, but not another colour’s blockade.</source>
        <translation>Klikoni zarin, pastaj një figurë. Ajo lëviz aq sa tregon zari dhe mund të kapërcejë të tjerat, por jo bllokadën e një ngjyre tjetër.</translation>
    </message>
    <message>
        <source>Click the die, then a piece. It moves exactly the roll and may pass other pieces.</source>
        <translation>Klikoni zarin, pastaj një figurë. Ajo lëviz aq sa tregon zari dhe mund të kapërcejë të tjerat.</translation>
    </message>
    <message>
        <source>Click the die, then a piece. It moves exactly the roll and may pass other pieces, but on the track it may not land on one of yours.</source>
        <translation>Klikoni zarin, pastaj një figurë. Ajo lëviz aq sa tregon zari dhe mund të kapërcejë të tjerat, por në shteg nuk mund të bjerë mbi një figurë tuajën.</translation>
    </message>
    <message>
        <source>Click the die, then a piece. It moves exactly the roll and may pass other pieces, but may not land on one of yours.</source>
        <translation>Klikoni zarin, pastaj një figurë. Ajo lëviz aq sa tregon zari dhe mund të kapërcejë të tjerat, por jo të bjerë mbi një figurë tuajën.</translation>
    </message>
    <message>
        <source>If you can move, you must.</source>
        <translation>Nëse mund të lëvizni, duhet të lëvizni.</translation>
    </message>
    <message>
        <source>Coming out</source>
        <translation>Dalja</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>Lëvizja</translation>
    </message>
    <message>
        <source>Land on a piece of another colour and it goes back to its garage.</source>
        <translation>Nëse bini mbi një figurë të një ngjyre tjetër, ajo kthehet në garazh.</translation>
    </message>
    <message>
        <source>With a head start, some of your pieces are already at home.</source>
        <translation>Lojtari me përparësi fillon me figura që janë tashmë në shtëpi.</translation>
    </message>
    <message>
        <source>When time is up, you finish the round. Most pieces at home wins. In a tie, whoever is further along wins.</source>
        <translation>Kur mbaron koha, raundi luhet deri në fund. Fiton kush ka më shumë figura në shtëpi, e në barazim kush ka shkuar më larg.</translation>
    </message>
    <message>
        <source>No square of the track is safe.</source>
        <translation>Asnjë fushë e shtegut nuk është e sigurt.</translation>
    </message>
    <message>
        <source>A piece on a star is safe.</source>
        <translation>Figura mbi yll është e sigurt.</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>Kapja</translation>
    </message>
    <message>
        <source>There is no blockade on a star.</source>
        <translation>Mbi yll nuk ka bllokadë.</translation>
    </message>
    <message>
        <source>A player who has finished forms no blockade.</source>
        <translation>Lojtari që ka mbaruar nuk formon bllokadë.</translation>
    </message>
    <message>
        <source>Blockades</source>
        <translation>Bllokada</translation>
    </message>
    <message>
        <source>Stacks</source>
        <translation>Grumbuj</translation>
    </message>
    <message>
        <source>Different colours stand there side by side.</source>
        <translation>Aty ngjyrat e ndryshme rrinë krah për krah.</translation>
    </message>
    <message>
        <source>Safe stars</source>
        <translation>Yje të sigurt</translation>
    </message>
    <message>
        <source>In your column your pieces are safe, and may share a square. A piece is home only in the centre, which takes an exact roll.</source>
        <translation>Në korsinë tuaj figurat janë të sigurta dhe mund të rrinë në një fushë. Figura është në shtëpi vetëm në qendër, ku hyhet me numër të saktë.</translation>
    </message>
    <message>
        <source>At home a piece is safe. It cannot go past the last square, so a roll may be too large.</source>
        <translation>Në shtëpi figura është e sigurt. Nuk shkon dot përtej fushës së fundit, prandaj hedhja mund të jetë tepër e madhe.</translation>
    </message>
    <message>
        <source>A home square holds only one piece.</source>
        <translation>Një fushë e shtëpisë nxë vetëm një figurë.</translation>
    </message>
    <message>
        <source>Pieces may pass each other at home.</source>
        <translation>Në shtëpi figurat mund ta kapërcejnë njëra-tjetrën.</translation>
    </message>
    <message>
        <source>Bonus roll</source>
        <translation>Hedhje shtesë</translation>
    </message>
    <message>
        <source>Three sixes</source>
        <translation>Tri gjashta</translation>
    </message>
    <message>
        <source>Our own rules</source>
        <translation>Rregullat tona</translation>
    </message>
    <message>
        <source>pieces may stack</source>
        <translation>lejohen grumbujt</translation>
    </message>
    <message>
        <source>blockades</source>
        <translation>bllokada</translation>
    </message>
    <message>
        <source>safe stars</source>
        <translation>yje të sigurt</translation>
    </message>
    <message>
        <source>Roll a third six in a row, and you lose your turn.</source>
        <translation>Gjashta e tretë radhazi nuk luhet dhe radha i kalon tjetrit.</translation>
    </message>
    <message>
        <source>no third six</source>
        <translation>pa gjashtë të tretë</translation>
    </message>
    <message>
        <source>bonus rolls</source>
        <translation>hedhje shtesë</translation>
    </message>
    <message>
        <source>You never get two extra rolls at once, even with a six.</source>
        <translation>Një hedhje nuk sjell kurrë dy të tjera, as kur bie gjashta.</translation>
    </message>
    <message>
        <source>Everybody starts with one piece already out.</source>
        <translation>Secili fillon me një figurë tashmë në shteg.</translation>
    </message>
    <message>
        <source>If you have no piece to move, you get three tries for a six.</source>
        <translation>Nëse nuk keni figurë që mund të lëvizë, keni tri përpjekje për gjashtë.</translation>
    </message>
    <message>
        <source>Must come out on a six</source>
        <translation>Me gjashtë duhet dalë</translation>
    </message>
    <message>
        <source>A six must bring a piece out if it can.</source>
        <translation>Me gjashtë duhet të nxirrni një figurë, nëse mundeni.</translation>
    </message>
    <message>
        <source>must come out on a six</source>
        <translation>me gjashtë duhet dalë</translation>
    </message>
    <message>
        <source>Must capture</source>
        <translation>Kapja është e detyrueshme</translation>
    </message>
    <message>
        <source>you must capture</source>
        <translation>kapja është e detyrueshme</translation>
    </message>
    <message>
        <source>not on this track</source>
        <translation>jo me 52 fusha</translation>
    </message>
    <message>
        <source>not with stars</source>
        <translation>vlejnë yjet</translation>
    </message>
    <message>
        <source>On another colour’s arrow it stops that colour from coming out.</source>
        <translation>Te shigjeta e një ngjyre tjetër, nuk e lë atë ngjyrë të dalë.</translation>
    </message>
    <message>
        <source>all four pieces must get home</source>
        <translation>të katër figurat duhet të hyjnë në shtëpi</translation>
    </message>
    <message>
        <source>two at home win</source>
        <translation>fitohet me dy në shtëpi</translation>
    </message>
    <message>
        <source>No third six</source>
        <translation>Pa gjashtë të tretë</translation>
    </message>
    <message>
        <source>One piece starts out</source>
        <translation>Një figurë nis jashtë</translation>
    </message>
    <message>
        <source>one piece starts out</source>
        <translation>një figurë nis në shteg</translation>
    </message>
    <message>
        <source>Three tries for a six</source>
        <translation>Tri përpjekje për gjashtë</translation>
    </message>
    <message>
        <source>three tries for a six</source>
        <translation>tri përpjekje për gjashtë</translation>
    </message>
    <message>
        <source>Clear the start first</source>
        <translation>Së pari lirohet nisja</translation>
    </message>
    <message>
        <source>the start must be cleared</source>
        <translation>nisja duhet të lirohet</translation>
    </message>
    <message>
        <source>No passing</source>
        <translation>Pa kapërcim</translation>
    </message>
    <message>
        <source>no passing at home</source>
        <translation>pa kapërcim në shtëpi</translation>
    </message>
    <message>
        <source>Safe start</source>
        <translation>Nisje e sigurt</translation>
    </message>
    <message>
        <source>your own start is safe</source>
        <translation>nisja e vet është e sigurt</translation>
    </message>
    <message>
        <source>Play for all places</source>
        <translation>Lojë për çdo vend</translation>
    </message>
    <message>
        <source>play for all places</source>
        <translation>luhet për çdo vend</translation>
    </message>
    <message>
        <source>not in pairs</source>
        <translation>jo në çifte</translation>
    </message>
    <message>
        <source>The stars are the six starts, and the fourth square after each.</source>
        <translation>Yje janë gjashtë nisjet dhe fusha e katërt pas secilës.</translation>
    </message>
    <message>
        <source>The stars are the four starts, and the eighth square after each.</source>
        <translation>Yje janë katër nisjet dhe fusha e tetë pas secilës.</translation>
    </message>
    <message>
        <source>Your partner may land on it and pass it. Two colours never form one.</source>
        <translation>Partneri mund të bjerë aty dhe ta kapërcejë. Dy ngjyra të ndryshme nuk bëjnë bllokadë.</translation>
    </message>
    <message>
        <source>{rules} and {count} more.</source>
        <translation>{rules}. Ndryshime të tjera: {count}.</translation>
    </message>
    <message>
        <source>{count} squares</source>
        <translation>{count} fusha</translation>
    </message>
    <message>
        <source>A short track, with four home squares for each colour.</source>
        <translation>Shteg i shkurtër, me shtëpi prej katër fushash për çdo ngjyrë.</translation>
    </message>
    <message>
        <source>The usual track, with four home squares for each colour.</source>
        <translation>Shtegu i zakonshëm, me shtëpi prej katër fushash për çdo ngjyrë.</translation>
    </message>
    <message>
        <source>The international board: each colour’s column leads to the finish in the centre.</source>
        <translation>Shtegu ndërkombëtar: korsia e çdo ngjyre të çon në qendër.</translation>
    </message>
    <message>
        <source>While a piece waits in the garage, the one on the arrow must move first.</source>
        <translation>Sa kohë që një figurë pret në garazh, duhet të lëvizë së pari ajo te shigjeta.</translation>
    </message>
    <message>
        <source>If you can capture, you must.</source>
        <translation>Nëse mund të kapni, duhet të kapni.</translation>
    </message>
    <message>
        <source>A piece on its own arrow is safe.</source>
        <translation>Figura te shigjeta e vet është e sigurt.</translation>
    </message>
    <message>
        <source>Pieces may not pass each other at home.</source>
        <translation>Në shtëpi figurat nuk e kapërcejnë njëra-tjetrën.</translation>
    </message>
    <message>
        <source>The first with two pieces at home wins.</source>
        <translation>Fiton kush fut i pari dy figura në shtëpi.</translation>
    </message>
    <message>
        <source>The others play on for the remaining places.</source>
        <translation>Të tjerët vazhdojnë për vendet e mbetura.</translation>
    </message>
    <message>
        <source>Your pieces may share a square. Whoever lands there captures them all.</source>
        <translation>Figurat tuaja mund të rrinë në një fushë. Kush bie aty i kap të gjitha.</translation>
    </message>
    <message>
        <source>Two at home win</source>
        <translation>Fitore me dy figura</translation>
    </message>
    <message>
        <source>Two or more of your pieces on one square are a blockade: no other colour may land on it or pass it.</source>
        <translation>Dy ose më shumë nga figurat tuaja në një fushë janë bllokadë: asnjë ngjyrë tjetër nuk mund të bjerë aty, as ta kapërcejë.</translation>
    </message>
    <message>
        <source>Capturing, or bringing a piece home, earns another roll.</source>
        <translation>Kush kap ose fut një figurë në shtëpi hedh edhe një herë.</translation>
    </message>
    <message>
        <source>with blockades</source>
        <translation>me bllokadat</translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation>Loja mbaroi</translation>
    </message>
    <message>
        <source>Ludo</source>
        <translation>Mos u zemëro, njeri</translation>
    </message>
    <message>
        <source>Red</source>
        <comment>player</comment>
        <translation>E kuqja</translation>
    </message>
    <message>
        <source>Yellow</source>
        <comment>player</comment>
        <translation>E verdha</translation>
    </message>
    <message>
        <source>Green</source>
        <comment>player</comment>
        <translation>E gjelbra</translation>
    </message>
    <message>
        <source>Blue</source>
        <comment>player</comment>
        <translation>Bluja</translation>
    </message>
    <message>
        <source>Red</source>
        <comment>colour</comment>
        <translation>E kuqe</translation>
    </message>
    <message>
        <source>Yellow</source>
        <comment>colour</comment>
        <translation>E verdhë</translation>
    </message>
    <message>
        <source>Green</source>
        <comment>colour</comment>
        <translation>E gjelbër</translation>
    </message>
    <message>
        <source>Blue</source>
        <comment>colour</comment>
        <translation>Blu</translation>
    </message>
    <message>
        <source>Purple</source>
        <comment>colour</comment>
        <translation>Lejla</translation>
    </message>
    <message>
        <source>Black</source>
        <comment>colour</comment>
        <translation>E zezë</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Fillestar</translation>
    </message>
    <message>
        <source>Tactician</source>
        <translation>Taktik</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Ekspert</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Njerëz</translation>
    </message>
    <message>
        <source>Standard</source>
        <comment>rules</comment>
        <translation>Standarde</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klasike</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Familjare</translation>
    </message>
    <message>
        <source>Quick game</source>
        <translation>Lojë e shpejtë</translation>
    </message>
    <message>
        <source>International</source>
        <comment>rules</comment>
        <translation>Ndërkombëtare</translation>
    </message>
    <message>
        <source>British</source>
        <comment>rules</comment>
        <translation>Britanike</translation>
    </message>
    <message>
        <source>{name} rolled {face}</source>
        <translation>{name}: ra {face}</translation>
    </message>
    <message>
        <source>{name}, for {partner}</source>
        <translation>{name}, si {partner}</translation>
    </message>
    <message numerus="yes">
        <source>{name} captured {count} piece(s) from {victim}</source>
        <translation>
            <numerusform>Kapje nga {name}: {count} figurë ({victim})</numerusform>
            <numerusform>Kapje nga {name}: {count} figura ({victim})</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} captured piece {piece} from {victim}</source>
        <translation>Kapje nga {name}: figura {piece} ({victim})</translation>
    </message>
    <message>
        <source>{name} finished!</source>
        <translation>{name}: gara u krye!</translation>
    </message>
    <message>
        <source>Now playing for {partner}</source>
        <translation>Tani me figurat e partnerit ({partner})</translation>
    </message>
    <message>
        <source>A third six in a row: you lose your turn</source>
        <translation>Gjashta e tretë radhazi: pa lëvizje, radha kalon</translation>
    </message>
    <message>
        <source>No move with a {face}: you need a six to come out</source>
        <translation>S’ka lëvizje me {face}: për të dalë duhet gjashta</translation>
    </message>
    <message>
        <source>piece {piece} comes out</source>
        <translation>figura {piece} del</translation>
    </message>
    <message>
        <source>come out</source>
        <translation>dalje</translation>
    </message>
    <message>
        <source>A race home, for two to six players.</source>
        <translation>Garë drejt shtëpisë, për 2 deri në 6 lojtarë.</translation>
    </message>
    <message>
        <source>Purple</source>
        <comment>player</comment>
        <translation>Lejla</translation>
    </message>
    <message>
        <source>Black</source>
        <comment>player</comment>
        <translation>E zeza</translation>
    </message>
    <message>
        <source>Flopsy</source>
        <translation>Topthi</translation>
    </message>
    <message>
        <source>Clover</source>
        <translation>Tërfili</translation>
    </message>
    <message>
        <source>Bramble</source>
        <translation>Manaferra</translation>
    </message>
    <message>
        <source>Fudge</source>
        <translation>Putraku</translation>
    </message>
    <message>
        <source>Amber</source>
        <translation>Qelibarja</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>Vetëtima</translation>
    </message>
    <message>
        <source>Luna</source>
        <translation>Hëna</translation>
    </message>
    <message>
        <source>Twig</source>
        <translation>Degëza</translation>
    </message>
    <message>
        <source>Nobody has earned a turn</source>
        <translation>Askush nuk fitoi radhë</translation>
    </message>
    <message>
        <source>Turns earned: {names}</source>
        <translation>Do të luajnë: {names}</translation>
    </message>
    <message>
        <source>The last round!</source>
        <translation>Raundi i fundit!</translation>
    </message>
    <message>
        <source>You finish the round, and then the leader wins.</source>
        <translation>Raundi luhet deri në fund, pastaj fiton kush kryeson.</translation>
    </message>
    <message>
        <source>Finish now</source>
        <translation>Përfundo tani</translation>
    </message>
    <message>
        <source>Finish the game now?</source>
        <translation>Ta përfundojmë lojën tani?</translation>
    </message>
    <message>
        <source>{first} and {second}</source>
        <translation>{first} dhe {second}</translation>
    </message>
    <message>
        <source>Then whoever has most pieces at home wins</source>
        <translation>Pastaj fiton kush ka më shumë figura në shtëpi</translation>
    </message>
    <message>
        <source>Most pieces at home: {count}</source>
        <translation>Më shumë figura në shtëpi: {count}</translation>
    </message>
    <message>
        <source>Nobody is home, so the furthest along wins</source>
        <translation>Askush s’është në shtëpi, fiton kush shkoi më larg</translation>
    </message>
    <message>
        <source>{name} (twice)</source>
        <translation>{name} (dy herë)</translation>
    </message>
    <message>
        <source>Don’t get angry!</source>
        <translation>Mos u zemëro!</translation>
    </message>
    <message>
        <source>Captured: {count}</source>
        <translation>Të kapura: {count}</translation>
    </message>
    <message>
        <source>Captured!</source>
        <translation>U kap!</translation>
    </message>
    <message>
        <source>Most captures: {count}</source>
        <translation>Më shumë kapje: {count}</translation>
    </message>
    <message>
        <source>Most sixes: {count}</source>
        <translation>Më shumë gjashta: {count}</translation>
    </message>
    <message numerus="yes">
        <source>Longest wait: {count} turn(s)</source>
        <translation>
            <numerusform>Pritja më e gjatë: {count} radhë</numerusform>
            <numerusform>Pritja më e gjatë: {count} radhë</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} to play</source>
        <translation>Radha: {name}</translation>
    </message>
    <message>
        <source>Level on pieces at home, but further along</source>
        <translation>Po aq figura në shtëpi, por më shumë rrugë e bërë</translation>
    </message>
    <message>
        <source>Level on pieces at home, and just as far along</source>
        <translation>Po aq figura në shtëpi dhe po aq rrugë e bërë</translation>
    </message>
    <message>
        <source>{name} lost the turn to a third six</source>
        <translation>{name}: gjashta e tretë, radha humbet</translation>
    </message>
    <message>
        <source>A blockade stopped {name}</source>
        <translation>{name}: pa lëvizje, ka bllokadë</translation>
    </message>
    <message>
        <source>{name} had no move</source>
        <translation>{name}: pa lëvizje</translation>
    </message>
    <message>
        <source>{count} turns, no six</source>
        <translation>{count} radhë pa 6</translation>
    </message>
    <message>
        <source>{name} to play for {partner}</source>
        <translation>Radha: {name}, si {partner}</translation>
    </message>
    <message>
        <source>Last round: {turn}</source>
        <translation>Raundi i fundit! {turn}</translation>
    </message>
    <message>
        <source>Turns: {count}</source>
        <translation>Radhë: {count}</translation>
    </message>
    <message numerus="yes">
        <source>Click the die: {count} try(s) for a six</source>
        <translation>
            <numerusform>Klikoni zarin: {count} përpjekje për gjashtë</numerusform>
            <numerusform>Klikoni zarin: {count} përpjekje për gjashtë</numerusform>
        </translation>
    </message>
    <message>
        <source>Roll again: click the die</source>
        <translation>Hidhni sërish: klikoni zarin</translation>
    </message>
    <message>
        <source>Click the die to roll</source>
        <translation>Klikoni zarin për ta hedhur</translation>
    </message>
    <message>
        <source>Another roll, but a third six loses the turn</source>
        <translation>Edhe një hedhje, por me gjashtën e tretë humbet radha</translation>
    </message>
    <message>
        <source>A capture earns another roll</source>
        <translation>Kapja sjell një hedhje shtesë</translation>
    </message>
    <message>
        <source>A piece home earns another roll</source>
        <translation>Hyrja në shtëpi sjell një hedhje shtesë</translation>
    </message>
    <message>
        <source>A second six: a third would lose the turn</source>
        <translation>Gjashta e dytë: me të tretën humbet radha</translation>
    </message>
    <message>
        <source>A blockade by {name} stops this piece</source>
        <translation>Këtë figurë e ndal një bllokadë ({name})</translation>
    </message>
    <message>
        <source>A blockade is in the way: click a piece that can move</source>
        <translation>Ka bllokadë përpara: klikoni një figurë që mund të lëvizë</translation>
    </message>
    <message>
        <source>A second six: click a piece. A third loses the turn</source>
        <translation>Gjashta e dytë: klikoni një figurë. Me të tretën humbet radha</translation>
    </message>
    <message>
        <source>One move: click the piece or the die</source>
        <translation>Vetëm një lëvizje: klikoni figurën ose zarin</translation>
    </message>
    <message>
        <source>Click one of your partner’s pieces</source>
        <translation>Klikoni një figurë të partnerit</translation>
    </message>
    <message>
        <source>Click a piece to move it</source>
        <translation>Klikoni një figurë për ta lëvizur</translation>
    </message>
    <message>
        <source>No move with a {face}: a blockade is in the way</source>
        <translation>S’ka lëvizje me {face}: ka bllokadë përpara</translation>
    </message>
    <message>
        <source>No move with a {face}</source>
        <translation>S’ka lëvizje me {face}</translation>
    </message>
    <message numerus="yes">
        <source>{move} and captures {count} piece(s) from {victim}</source>
        <translation>
            <numerusform>{move} dhe kap {count} figurë ({victim})</numerusform>
            <numerusform>{move} dhe kap {count} figura ({victim})</numerusform>
        </translation>
    </message>
    <message>
        <source>{move} and captures a piece from {victim}</source>
        <translation>{move} dhe kap një figurë ({victim})</translation>
    </message>
    <message>
        <source>piece {piece} gets home</source>
        <translation>figura {piece} hyn në shtëpi</translation>
    </message>
    <message numerus="yes">
        <source>piece {piece} moves {count} square(s)</source>
        <translation>
            <numerusform>figura {piece} lëviz {count} fushë</numerusform>
            <numerusform>figura {piece} lëviz {count} fusha</numerusform>
        </translation>
    </message>
    <message>
        <source>third six</source>
        <comment>odds</comment>
        <translation>gjashta e tretë</translation>
    </message>
    <message>
        <source>blocked</source>
        <comment>odds</comment>
        <translation>bllokadë</translation>
    </message>
    <message>
        <source>capture</source>
        <translation>kapje</translation>
    </message>
    <message>
        <source>get home</source>
        <translation>në shtëpi</translation>
    </message>
    <message>
        <source>move on</source>
        <translation>përpara</translation>
    </message>
    <message>
        <source>no move</source>
        <translation>pa lëvizje</translation>
    </message>
    <message>
        <source>To come out</source>
        <translation>Për dalje</translation>
    </message>
    <message>
        <source>A shared win: {names}</source>
        <translation>Fitore e përbashkët: {names}</translation>
    </message>
    <message numerus="yes">
        <source>{count} roll(s) so far</source>
        <translation>
            <numerusform>{count} hedhje deri tani</numerusform>
            <numerusform>{count} hedhje deri tani</numerusform>
        </translation>
    </message>
    <message>
        <source>Answer for the game that the class has played.</source>
        <translation>Përgjigjuni për lojën që luajtët në klasë.</translation>
    </message>
    <message>
        <source>Nothing has been opened yet, so use all the amounts of the board.</source>
        <translation>Ende s’është hapur asgjë, prandaj merrni të gjitha vlerat e lojës.</translation>
    </message>
    <message>
        <source>The closed briefcases hold {amounts}.</source>
        <translation>Valixhet e mbyllura kanë: {amounts}.</translation>
    </message>
    <message>
        <source>Example, not your class’s game: {amounts} are left, and the offer is {offer}.</source>
        <translation>Shembull, jo loja e paraleles suaj: kanë mbetur {amounts}, kurse oferta është {offer}.</translation>
    </message>
    <message>
        <source>Example, not your class’s game: the briefcase held {amount}.</source>
        <translation>Shembull, jo loja e paraleles suaj: valixhja kishte {amount}.</translation>
    </message>
    <message>
        <source>{offer} (mean {mean})</source>
        <translation>{offer} (mesatarja {mean})</translation>
    </message>
    <message>
        <source>Example, not your class’s game: the offers were {offers}.</source>
        <translation>Shembull, jo loja e paraleles suaj: ofertat ishin {offers}.</translation>
    </message>
    <message>
        <source>Answer for the class’s game, at the offer of round {round}.</source>
        <translation>Përgjigjuni për lojën tuaj, te oferta e raundit {round}.</translation>
    </message>
    <message>
        <source>Briefcases in all: {all}. One is ours, and of the others we open {count}.</source>
        <translation>Valixhe gjithsej: {all}. Njëra është jona, kurse nga të tjerat hapim {count}.</translation>
    </message>
    <message>
        <source>Ways to open, in order</source>
        <translation>Mënyrat e hapjes, me radhë</translation>
    </message>
    <message>
        <source>In how many ways can they be opened, one after another?</source>
        <translation>Në sa mënyra mund të hapen, njëra pas tjetrës?</translation>
    </message>
    <message>
        <source>The others: {all}. Opened: {count}</source>
        <translation>Të tjerat: {all}. Të hapura: {count}</translation>
    </message>
    <message>
        <source>Our briefcase</source>
        <translation>Valixhja jonë</translation>
    </message>
    <message>
        <source>Sets of opened briefcases</source>
        <translation>Bashkësitë e valixheve të hapura</translation>
    </message>
    <message>
        <source>How many different sets can be opened, if the order does not matter?</source>
        <translation>Sa bashkësi të ndryshme valixhesh mund të hapen, nëse renditja nuk ka rëndësi?</translation>
    </message>
    <message>
        <source>All these are one set</source>
        <translation>Të gjitha këto janë një bashkësi</translation>
    </message>
    <message>
        <source>Chance of this mix</source>
        <translation>P(kaq të mëdha e të vogla)</translation>
    </message>
    <message>
        <source>What was the chance of opening exactly this many big and small amounts?</source>
        <translation>Sa ishte probabiliteti të hapnim pikërisht aq vlera të mëdha e të vogla?</translation>
    </message>
    <message>
        <source>We opened {k} of the {n} big amounts, and {j} of the {m} small ones.</source>
        <translation>Hapëm {k} nga {n} vlerat e mëdha dhe {j} nga {m} të voglat.</translation>
    </message>
    <message>
        <source>Amounts from {amount} up are big, and the rest small.</source>
        <translation>Vlerat nga {amount} e lart janë të mëdha, të tjerat të vogla.</translation>
    </message>
    <message>
        <source>Example, not your class’s game: {told}</source>
        <translation>Shembull, jo loja e paraleles suaj: {told}</translation>
    </message>
    <message>
        <source>All the amounts of this board are the same.</source>
        <translation>Të gjitha vlerat e këtij paneli janë të njëjta.</translation>
    </message>
    <message>
        <source>Big amounts: {all}. Opened: {count}</source>
        <translation>Vlera të mëdha: {all}. Të hapura: {count}</translation>
    </message>
    <message>
        <source>Small amounts: {all}. Opened: {count}</source>
        <translation>Vlera të vogla: {all}. Të hapura: {count}</translation>
    </message>
    <message>
        <source>What the player gains: {gains}.</source>
        <translation>Fitimi i lojtarit: {gains}.</translation>
    </message>
    <message>
        <source>The trial: {apparatus}.</source>
        <translation>Prova: {apparatus}.</translation>
    </message>
    <message>
        <source>In the bag: {parts}.</source>
        <translation>Në qese: {parts}.</translation>
    </message>
    <message>
        <source>Sizes of the sectors: {parts}.</source>
        <translation>Madhësitë e sektorëve: {parts}.</translation>
    </message>
    <message>
        <source>Weights of the faces: {parts}.</source>
        <translation>Peshat e faqeve: {parts}.</translation>
    </message>
    <message>
        <source>{title} (with answers)</source>
        <translation>{title} (me përgjigje)</translation>
    </message>
    <message>
        <source>Where the faces of a die are shown, ring the favourable ones.</source>
        <translation>Ku jepen faqet e zarit, rrethoni të favorshmet.</translation>
    </message>
    <message>
        <source>In a tree, write results in the boxes and chances on the branches.</source>
        <translation>Në pemë shkruani rezultatet në kuti dhe probabilitetet në degë.</translation>
    </message>
    <message>
        <source>Where there is a scale, mark your answer on it too.</source>
        <translation>Ku ka shkallë, shënojeni përgjigjen edhe aty.</translation>
    </message>
    <message>
        <source>Name:</source>
        <comment>a pupil&apos;s</comment>
        <translation>Emri e mbiemri:</translation>
    </message>
    <message>
        <source>Class:</source>
        <translation>Paralelja:</translation>
    </message>
    <message>
        <source>Date:</source>
        <translation>Data:</translation>
    </message>
    <message>
        <source>Start on the arrow beside your garage, go round clockwise, and come home to your symbol.</source>
        <translation>Nisuni nga shigjeta pranë garazhit, ecni si akrepat e orës dhe hyni në shtëpinë me shenjën tuaj.</translation>
    </message>
    <message>
        <source>Nobody is captured on a star.</source>
        <translation>Mbi yll s’kapet askush.</translation>
    </message>
    <message>
        <source>Pieces to colour and cut out</source>
        <translation>Figura për t’i ngjyrosur e prerë</translation>
    </message>
    <message>
        <source>Answer:</source>
        <translation>Përgjigjja:</translation>
    </message>
    <message>
        <source>In this example:</source>
        <translation>Në këtë shembull:</translation>
    </message>
    <message>
        <source>In every game:</source>
        <translation>Në çdo lojë:</translation>
    </message>
    <message>
        <source>The usual wrong answer: {answer}.</source>
        <translation>Gabimi i shpeshtë: {answer}.</translation>
    </message>
    <message>
        <source>The usual mistake: {mistake}</source>
        <translation>Gabimi i shpeshtë: {mistake}</translation>
    </message>
    <message>
        <source>Cross out each amount as it is opened.</source>
        <translation>Hiqini vizë çdo vlere që hapet.</translation>
    </message>
    <message>
        <source>Amounts are in denars.</source>
        <translation>Vlerat janë në denarë.</translation>
    </message>
    <message>
        <source>Amounts are in: {unit}.</source>
        <translation>Vlerat janë në: {unit}.</translation>
    </message>
    <message>
        <source>Amounts opened</source>
        <translation>Vlerat e hapura</translation>
    </message>
    <message>
        <source>How many are left</source>
        <translation>Sa kanë mbetur</translation>
    </message>
    <message>
        <source>My decision</source>
        <translation>Vendimi im</translation>
    </message>
    <message>
        <source>Range</source>
        <comment>of amounts</comment>
        <translation>Rangu</translation>
    </message>
    <message>
        <source>Largest left</source>
        <translation>Më e madhja e mbetur</translation>
    </message>
    <message>
        <source>Big ones left</source>
        <translation>Të mëdha të mbetura</translation>
    </message>
    <message>
        <source>Small ones left</source>
        <translation>Të vogla të mbetura</translation>
    </message>
    <message>
        <source>Offer as % of mean</source>
        <translation>Oferta në % të mesatares</translation>
    </message>
    <message>
        <source>How many beat it</source>
        <translation>Sa e kalojnë ofertën</translation>
    </message>
    <message>
        <source>Tally marks</source>
        <translation>Vija numërimi</translation>
    </message>
    <message>
        <source>How often</source>
        <translation>Frekuenca</translation>
    </message>
    <message>
        <source>Record your trials here.</source>
        <translation>Shënoni këtu provat tuaja.</translation>
    </message>
    <message>
        <source>Team’s points</source>
        <translation>Pikët e ekipit</translation>
    </message>
    <message>
        <source>Deal in round</source>
        <translation>Pranoi në raundin</translation>
    </message>
    <message>
        <source>Each prize is the mean of the board, plus the decision, plus luck. The decision is valued as by a neutral player; a cautious one gladly pays something for a sure amount.</source>
        <translation>Çdo fitim është mesatarja e fillimit, plus vendimi, plus fati. Vendimi gjykohet si nga një lojtar neutral; një i kujdesshëm paguan me dëshirë diçka për një vlerë të sigurt.</translation>
    </message>
    <message>
        <source>No hands were counted.</source>
        <translation>Nuk u numëruan duar.</translation>
    </message>
    <message>
        <source>{hands} (right)</source>
        <translation>{hands} (e saktë)</translation>
    </message>
    <message>
        <source>Left:</source>
        <comment>the amounts</comment>
        <translation>Kanë mbetur:</translation>
    </message>
    <message>
        <source>Offer:</source>
        <translation>Oferta:</translation>
    </message>
    <message>
        <source>Draw the tree:</source>
        <translation>Vizatoni pemën:</translation>
    </message>
    <message>
        <source>Most wins in a row</source>
        <translation>Rekordi i fitoreve radhazi</translation>
    </message>
    <message>
        <source>{won} of {played}</source>
        <translation>{won} nga {played}</translation>
    </message>
    <message>
        <source>Accuracy in the last game: {accuracy}.</source>
        <translation>Saktësia në lojën e fundit: {accuracy}.</translation>
    </message>
    <message>
        <source>Accuracy in the last {count} games: {accuracy}.</source>
        <translation>Saktësia në {count} lojërat e fundit: {accuracy}.</translation>
    </message>
    <message>
        <source>Wins in a row now</source>
        <translation>Fitore radhazi tani</translation>
    </message>
    <message>
        <source>That is the same as before.</source>
        <translation>Është njësoj si më parë.</translation>
    </message>
    <message>
        <source>That is up from {accuracy}.</source>
        <translation>Është rritur nga {accuracy}.</translation>
    </message>
    <message>
        <source>That is down from {accuracy}.</source>
        <translation>Ka rënë nga {accuracy}.</translation>
    </message>
    <message>
        <source>cautious</source>
        <translation>i kujdesshëm</translation>
    </message>
    <message>
        <source>neutral</source>
        <translation>neutral</translation>
    </message>
    <message>
        <source>bold</source>
        <translation>i guximshëm</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Ky skedar nuk ekziston.</translation>
    </message>
    <message>
        <source>It is a folder or a device, not a file.</source>
        <translation>Është dosje ose pajisje, jo skedar.</translation>
    </message>
    <message>
        <source>The system could not read it.</source>
        <translation>Sistemi nuk e lexoi dot.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Skedari është bosh.</translation>
    </message>
    <message>
        <source>The file is cut off: its end is missing.</source>
        <translation>Skedari nuk është i plotë: i mungon fundi.</translation>
    </message>
    <message>
        <source>It is not an Igroteka file.</source>
        <translation>Nuk është skedar i Igrotekës.</translation>
    </message>
    <message>
        <source>Igroteka is running. Close it, or restore from its Game menu.</source>
        <translation>Igroteka është e hapur. Mbylleni, ose riktheni kopjen nga menyja e saj “Loja”.</translation>
    </message>
    <message>
        <source>It was saved by a newer version. Update Igroteka to open it.</source>
        <translation>Është ruajtur me një version më të ri. Përditësoni Igrotekën për ta hapur.</translation>
    </message>
    <message>
        <source>A file was damaged, so nothing is backed up. Open Igroteka first.</source>
        <translation>Një skedar ishte i dëmtuar, prandaj nuk u bë kopje. Hapni së pari Igrotekën.</translation>
    </message>
    <message>
        <source>The file is damaged at “{place}”.</source>
        <translation>Skedari është i dëmtuar te “{place}”.</translation>
    </message>
    <message>
        <source>The file is damaged: it is not valid JSON.</source>
        <translation>Skedari është i dëmtuar: nuk është JSON i vlefshëm.</translation>
    </message>
    <message>
        <source>Action {number} in it is against the rules.</source>
        <translation>Veprimi {number} në të është kundër rregullave.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of {size} MB.</source>
        <translation>Skedari e kalon kufirin prej {size} MB.</translation>
    </message>
    <message>
        <source>It is nested deeper than {limit} levels.</source>
        <translation>Ka më shumë se {limit} nivele brenda njëri-tjetrit.</translation>
    </message>
    <message>
        <source>It holds more than {limit} actions.</source>
        <translation>Përmban më shumë se {limit} veprime.</translation>
    </message>
    <message>
        <source>The lesson has too many steps. The limit is {limit}.</source>
        <translation>Mësimi ka tepër hapa. Lejohen të shumtën {limit}.</translation>
    </message>
    <message>
        <source>The lesson has too many steps about the games and the lab. The limit is {limit}.</source>
        <translation>Mësimi ka tepër hapa për lojërat dhe laboratorin. Kufiri është {limit}.</translation>
    </message>
    <message>
        <source>The text at “{place}” is longer than {limit} characters.</source>
        <translation>Teksti te “{place}” është më i gjatë se {limit} shenja.</translation>
    </message>
    <message>
        <source>The question at “{place}” has more than {limit} choices.</source>
        <translation>Pyetja te “{place}” ka më shumë se {limit} alternativa.</translation>
    </message>
    <message>
        <source>The trial at “{place}” has too many stages. The limit is {limit}.</source>
        <translation>Prova te “{place}” ka tepër etapa. Lejohen të shumtën {limit}.</translation>
    </message>
    <message>
        <source>The trial at “{place}” has too many outcomes. The limit is {limit}.</source>
        <translation>Prova te “{place}” ka tepër rezultate. Lejohen të shumtën {limit}.</translation>
    </message>
    <message>
        <source>A colour at “{place}” has too many pieces. The limit is {limit}.</source>
        <translation>Një ngjyrë te “{place}” ka tepër figura. Lejohen të shumtën {limit}.</translation>
    </message>
    <message>
        <source>It is not an Igroteka lesson.</source>
        <translation>Nuk është mësim i Igrotekës.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Disku është plot.</translation>
    </message>
    <message>
        <source>The disk is read-only.</source>
        <translation>Disku është vetëm për lexim.</translation>
    </message>
    <message>
        <source>The folder cannot be written to.</source>
        <translation>Në këtë dosje nuk mund të shkruhet.</translation>
    </message>
    <message>
        <source>The file “{name}” is read-only.</source>
        <translation>Skedari “{name}” është vetëm për lexim.</translation>
    </message>
    <message>
        <source>The file “{name}” is open in another program, such as Excel. Close it there.</source>
        <translation>Skedari “{name}” është i hapur në një program tjetër, për shembull në Excel. Mbylleni atje.</translation>
    </message>
    <message>
        <source>You do not have permission to read it.</source>
        <translation>Nuk keni leje ta lexoni.</translation>
    </message>
    <message>
        <source>The name is too long.</source>
        <translation>Emri është tepër i gjatë.</translation>
    </message>
    <message>
        <source>The name has a character that this disk does not allow.</source>
        <translation>Emri ka një shenjë që ky disk nuk e lejon.</translation>
    </message>
    <message>
        <source>There is no folder “{folder}”.</source>
        <translation>Dosja “{folder}” nuk ekziston.</translation>
    </message>
    <message>
        <source>The system could not write the file “{name}”.</source>
        <translation>Sistemi nuk e shkroi dot skedarin “{name}”.</translation>
    </message>
    <message>
        <source>{path} was saved by a newer version and is left as it is. Until you update Igroteka, your changes to it last only until you quit.</source>
        <translation>Skedari {path} është ruajtur me një version më të ri dhe mbetet i paprekur. Pa e përditësuar Igrotekën, ndryshimet tuaja në të vlejnë vetëm derisa të dilni.</translation>
    </message>
    <message>
        <source>Person</source>
        <comment>who plays</comment>
        <translation>Njeri</translation>
    </message>
    <message>
        <source>Computer: {level}</source>
        <translation>Kompjuter: {level}</translation>
    </message>
    <message>
        <source>With help, this game earns no trophy and no place among the top prizes.</source>
        <translation>Kjo lojë është me ndihmë: nuk sjell trofe, as vend mes fitimeve më të mëdha.</translation>
    </message>
    <message>
        <source>This needs the numpy library, which cannot load here. The usual cause is a processor without SSE4.2.</source>
        <translation>Për këtë duhet biblioteka numpy, që këtu nuk mund të ngarkohet. Shkaku zakonisht është një procesor pa SSE4.2.</translation>
    </message>
    <message>
        <source>The numpy library cannot load here, usually because the processor lacks SSE4.2. So there are no hints, advice, winning chances, review or lab, and the Tactician plays for the Expert.</source>
        <translation>Biblioteka numpy këtu nuk mund të ngarkohet, zakonisht sepse procesori nuk ka SSE4.2. Prandaj nuk ka ndihmesa, këshilla, gjasa për fitore, analizë e laborator, dhe në vend të Ekspertit luan Taktiku.</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}%</translation>
    </message>
    <message>
        <source>{sign}{amount}</source>
        <translation>{amount}&#xa0;{sign}</translation>
    </message>
    <message numerus="yes">
        <source>{amount} denar(s)</source>
        <translation>
            <numerusform>{amount} denar</numerusform>
            <numerusform>{amount} denarë</numerusform>
        </translation>
    </message>
    <message>
        <source>{flag} needs a whole number, not {value}</source>
        <translation>{flag} kërkon një numër të plotë, jo {value}</translation>
    </message>
    <message>
        <source>{flag} needs a value</source>
        <translation>{flag} kërkon vlerë</translation>
    </message>
    <message>
        <source>{flag} takes no value</source>
        <translation>{flag} nuk merr vlerë</translation>
    </message>
    <message>
        <source>not understood: {names}</source>
        <translation>nuk kuptohet: {names}</translation>
    </message>
    <message>
        <source>missing: {names}</source>
        <translation>mungon: {names}</translation>
    </message>
    <message>
        <source>We assume the standard banker makes the later offers.</source>
        <translation>Supozojmë se ofertat e mëvonshme i bën bankieri standard.</translation>
    </message>
    <message>
        <source>values x at</source>
        <translation>e çmon x me</translation>
    </message>
    <message>
        <source>If you play on</source>
        <translation>Nëse vazhdoni</translation>
    </message>
    <message>
        <source>Offer: {amount}</source>
        <translation>Oferta: {amount}</translation>
    </message>
    <message>
        <source>Small: under {amount}</source>
        <translation>Të vogla: nën {amount}</translation>
    </message>
    <message>
        <source>Big: from {amount}</source>
        <translation>Të mëdha: nga {amount}</translation>
    </message>
    <message>
        <source>Favourable amounts: {amounts}</source>
        <translation>Vlerat e favorshme: {amounts}</translation>
    </message>
    <message>
        <source>favourable</source>
        <comment>amounts</comment>
        <translation>të favorshme</translation>
    </message>
    <message>
        <source>all</source>
        <comment>amounts</comment>
        <translation>të gjitha</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Probabiliteti</translation>
    </message>
    <message>
        <source>sum</source>
        <comment>of the amounts</comment>
        <translation>shuma</translation>
    </message>
    <message>
        <source>count</source>
        <comment>of the amounts</comment>
        <translation>numri</translation>
    </message>
    <message>
        <source>Cross out from both ends: one amount is left.</source>
        <translation>Hiqni vizë nga të dy skajet: mbetet një vlerë.</translation>
    </message>
    <message>
        <source>The largest minus the smallest.</source>
        <translation>Më e madhja minus më e vogla.</translation>
    </message>
    <message>
        <source>No amount repeats.</source>
        <translation>Asnjë vlerë nuk përsëritet.</translation>
    </message>
    <message>
        <source>All the marked amounts</source>
        <translation>Të gjitha vlerat e shënuara</translation>
    </message>
    <message>
        <source>The most frequent: {count} times.</source>
        <translation>Më e shpeshta: {count} herë.</translation>
    </message>
    <message>
        <source>The offer’s share</source>
        <translation>Oferta si pjesë</translation>
    </message>
    <message>
        <source>There is no offer right now.</source>
        <translation>Tani nuk ka ofertë.</translation>
    </message>
    <message>
        <source>Only zeros are left, so there is no percentage to work out.</source>
        <translation>Kanë mbetur vetëm zero, prandaj pjesa nuk mund të llogaritet.</translation>
    </message>
    <message>
        <source>The banker has made no offer yet.</source>
        <translation>Bankieri ende nuk ka bërë ofertë.</translation>
    </message>
    <message>
        <source>Round {round}: offer {offer}, mean {mean}</source>
        <translation>Raundi {round}: oferta {offer}, mesatarja {mean}</translation>
    </message>
    <message>
        <source>How many stopped</source>
        <translation>Sa u ndalën</translation>
    </message>
    <message>
        <source>Never stopped</source>
        <translation>Deri në fund</translation>
    </message>
    <message>
        <source>Round {round}</source>
        <translation>Raundi {round}</translation>
    </message>
    <message>
        <source>Luck is known only when the game is over.</source>
        <translation>Fati dihet vetëm kur mbaron loja.</translation>
    </message>
    <message>
        <source>prize = {amount} expected at the start + luck + decision</source>
        <translation>fitimi = {amount} që priteshin në fillim + fati + vendimi</translation>
    </message>
    <message>
        <source>For a neutral player, the decisions tie and luck did the rest.</source>
        <translation>Për lojtarin neutral, vendimet janë njësoj; vendosi fati.</translation>
    </message>
    <message>
        <source>For a neutral player, the richest were luckier, not wiser.</source>
        <translation>Për lojtarin neutral, më të pasurit patën vetëm më shumë fat.</translation>
    </message>
    <message>
        <source>The main groups, of {count} in all</source>
        <translation>Grupet kryesore, nga {count} gjithsej</translation>
    </message>
    <message>
        <source>* For a cautious player, this deal was the right one.</source>
        <translation>* Për lojtarin e kujdesshëm, ky ishte vendimi i duhur.</translation>
    </message>
    <message>
        <source>Luck: how far the mean had moved. Decision: offer minus mean.</source>
        <translation>Fati: sa ndryshoi mesatarja. Vendimi: oferta minus mesatarja.</translation>
    </message>
    <message>
        <source>The best decision for a neutral player also won the most.</source>
        <translation>Vendimi më i mirë për lojtarin neutral fitoi edhe më shumë.</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Vendimi</translation>
    </message>
    <message>
        <source>Pieces move clockwise. Landing on another colour captures.</source>
        <translation>Lëvizet si akrepat e orës. Kush bie mbi një ngjyrë tjetër, e kap.</translation>
    </message>
    <message>
        <source>Only a six brings a piece out of the garage.</source>
        <translation>Nga garazhi dilet vetëm me gjashtë.</translation>
    </message>
    <message>
        <source>A piece needs the exact roll for a free place at home, and may jump over others.</source>
        <translation>Për një fushë të lirë në shtëpi duhet numri i saktë; figurat mund të kapërcehen.</translation>
    </message>
    <message>
        <source>One roll only.</source>
        <translation>Vetëm një hedhje.</translation>
    </message>
    <message>
        <source>Nothing was deleted</source>
        <translation>Nuk u fshi asgjë</translation>
    </message>
    <message>
        <source>One file takes your games, classes, lessons and results to another computer.</source>
        <translation>Një skedar i vetëm i bart lojërat, paralelet, mësimet dhe rezultatet tuaja në një kompjuter tjetër.</translation>
    </message>
    <message>
        <source>&amp;Choose a file…</source>
        <translation>&amp;Zgjidh një skedar…</translation>
    </message>
    <message>
        <source>Back up everything</source>
        <translation>Kopje rezervë e gjithçkaje</translation>
    </message>
    <message>
        <source>Restore from a backup</source>
        <translation>Rikthim nga kopja rezervë</translation>
    </message>
    <message>
        <source>Reading “{name}”…</source>
        <translation>Po lexohet “{name}”…</translation>
    </message>
    <message>
        <source>Nothing was restored</source>
        <translation>Nuk u rikthye asgjë</translation>
    </message>
    <message>
        <source>The backup is restored</source>
        <translation>Kopja rezervë u rikthye</translation>
    </message>
    <message>
        <source>Some of your classes, lessons or results may be missing. The backup of {date} can bring them back. It only adds, and changes nothing that is here.</source>
        <translation>Mund të mungojnë disa nga paralelet, mësimet ose rezultatet tuaja. Kopja rezervë e datës {date} mund t’i kthejë. Ajo vetëm shton, dhe nuk ndryshon asgjë që është këtu.</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Rikthe</translation>
    </message>
    <message>
        <source>A file was damaged</source>
        <translation>Një skedar ishte i dëmtuar</translation>
    </message>
    <message>
        <source>&amp;Do not restore</source>
        <translation>&amp;Mos rikthe</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>Më &amp;vonë</translation>
    </message>
    <message>
        <source>Igroteka backups (*.json)</source>
        <translation>Kopje rezervë të Igrotekës (*.json)</translation>
    </message>
    <message>
        <source>The file holds your pupils’ names and results, and anybody who has it can read them.</source>
        <translation>Skedari përmban emrat dhe rezultatet e nxënësve tuaj, dhe kushdo që e ka mund t’i lexojë.</translation>
    </message>
    <message>
        <source>Games: {count}</source>
        <translation>Lojëra: {count}</translation>
    </message>
    <message>
        <source>Classes: {count}</source>
        <translation>Paralele: {count}</translation>
    </message>
    <message>
        <source>People: {count}</source>
        <translation>Persona: {count}</translation>
    </message>
    <message>
        <source>Lessons: {count}</source>
        <translation>Mësime: {count}</translation>
    </message>
    <message>
        <source>Results: {count}</source>
        <translation>Rezultate: {count}</translation>
    </message>
    <message>
        <source>Boards and trials: {count}</source>
        <translation>Panele dhe prova: {count}</translation>
    </message>
    <message>
        <source>Added as a second version: {count}</source>
        <translation>U shtuan si version i dytë: {count}</translation>
    </message>
    <message>
        <source>It is not an Igroteka backup.</source>
        <translation>Nuk është kopje rezervë e Igrotekës.</translation>
    </message>
    <message>
        <source>Its games, classes, lessons and results were all here already.</source>
        <translation>Të gjitha lojërat, paralelet, mësimet dhe rezultatet e saj ishin tashmë këtu.</translation>
    </message>
    <message>
        <source>This was added, and nothing was lost.</source>
        <translation>U shtuan këto, dhe nuk humbi asgjë.</translation>
    </message>
    <message>
        <source>Biased coin</source>
        <translation>Monedhë e shtrembër</translation>
    </message>
    <message numerus="yes">
        <source>{count} biased coin(s)</source>
        <translation>
            <numerusform>{count} monedhë e shtrembër</numerusform>
            <numerusform>{count} monedha të shtrembra</numerusform>
        </translation>
    </message>
    <message>
        <source>Weights of the sides: {parts}.</source>
        <translation>Peshat e anëve: {parts}.</translation>
    </message>
    <message>
        <source>Weight of the side “{name}”</source>
        <translation>Pesha e anës “{name}”</translation>
    </message>
    <message>
        <source>&amp;Sheet</source>
        <translation>&amp;Fleta</translation>
    </message>
    <message>
        <source>&amp;Columns</source>
        <translation>&amp;Kolonat</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Lëre jashtë</translation>
    </message>
    <message>
        <source>Column {name}</source>
        <translation>Kolona {name}</translation>
    </message>
    <message>
        <source>The workbook has several sheets. Check that this is the right one.</source>
        <translation>Skedari ka disa fletë. Kontrolloni nëse kjo është e duhura.</translation>
    </message>
    <message>
        <source>The list can be read in more than one way. Check this one.</source>
        <translation>Lista mund të lexohet në më shumë se një mënyrë. Kontrolloni këtë.</translation>
    </message>
    <message>
        <source>The file does not say which letters it uses. Check them.</source>
        <translation>Skedari nuk tregon cilat shkronja përdor. Kontrollojini.</translation>
    </message>
    <message>
        <source>The question has no text.</source>
        <translation>Pyetja nuk ka tekst.</translation>
    </message>
    <message>
        <source>A question can have at most {question} characters.</source>
        <translation>Pyetja mund të ketë të shumtën {question} shenja.</translation>
    </message>
    <message>
        <source>The question needs at least two choices.</source>
        <translation>Pyetjes i duhen të paktën dy alternativa.</translation>
    </message>
    <message>
        <source>One of the choices is empty.</source>
        <translation>Njëra nga alternativat është bosh.</translation>
    </message>
    <message>
        <source>A choice can have at most {choice} characters.</source>
        <translation>Një alternativë mund të ketë të shumtën {choice} shenja.</translation>
    </message>
    <message>
        <source>Two of the choices are the same.</source>
        <translation>Dy alternativa janë të njëjta.</translation>
    </message>
    <message>
        <source>No choice is marked as right.</source>
        <translation>Asnjë alternativë nuk është shënuar si e saktë.</translation>
    </message>
    <message>
        <source>Only one of the choices can be right.</source>
        <translation>Vetëm njëra nga alternativat mund të jetë e saktë.</translation>
    </message>
    <message>
        <source>The question has no answer.</source>
        <translation>Pyetja nuk ka përgjigje.</translation>
    </message>
    <message>
        <source>The answer is not a number.</source>
        <translation>Përgjigjja nuk është numër.</translation>
    </message>
    <message>
        <source>An answer can have at most {answer} characters.</source>
        <translation>Përgjigjja mund të ketë të shumtën {answer} shenja.</translation>
    </message>
    <message>
        <source>An explanation can have at most {explanation} characters.</source>
        <translation>Shpjegimi mund të ketë të shumtën {explanation} shenja.</translation>
    </message>
    <message>
        <source>A text can have at most {lines} lines.</source>
        <translation>Teksti mund të ketë të shumtën {lines} rreshta.</translation>
    </message>
    <message>
        <source>The answer does not fit this kind of question.</source>
        <translation>Përgjigjja nuk i përshtatet këtij lloji të pyetjes.</translation>
    </message>
    <message>
        <source>Place {place}: {name}, {score}</source>
        <translation>Vendi {place}: {name}, {score}</translation>
    </message>
    <message>
        <source>The question has a picture.</source>
        <translation>Pyetja ka një imazh.</translation>
    </message>
    <message>
        <source>ABCDEF</source>
        <comment>the letters of six choices</comment>
        <translation>ABCDEF</translation>
    </message>
    <message>
        <source>More than one answer is right.</source>
        <translation>Ka më shumë se një përgjigje të saktë.</translation>
    </message>
    <message>
        <source>Your own question</source>
        <translation>Pyetja juaj</translation>
    </message>
    <message>
        <source>Multiple choice</source>
        <translation>Me alternativa</translation>
    </message>
    <message>
        <source>True or false</source>
        <translation>E vërtetë apo jo</translation>
    </message>
    <message>
        <source>The answer is a number</source>
        <translation>Përgjigjja është numër</translation>
    </message>
    <message>
        <source>True</source>
        <translation>E vërtetë</translation>
    </message>
    <message>
        <source>False</source>
        <translation>E gabuar</translation>
    </message>
    <message>
        <source>No timer</source>
        <translation>Pa afat</translation>
    </message>
    <message>
        <source>{count} s</source>
        <translation>{count} s</translation>
    </message>
    <message>
        <source>Its picture is over the limit of {kilobytes} kB, or of {side} pixels a side.</source>
        <translation>Imazhi i saj e kalon kufirin prej {kilobytes} kB, ose prej {side} pikselësh për brinjë.</translation>
    </message>
    <message>
        <source>A picture file can be at most {megabytes} MB.</source>
        <translation>Skedari i imazhit mund të ketë të shumtën {megabytes} MB.</translation>
    </message>
    <message>
        <source>{count} min</source>
        <translation>{count} min</translation>
    </message>
    <message>
        <source>Question {number}: {fault}</source>
        <translation>Pyetja {number}: {fault}</translation>
    </message>
    <message>
        <source>Its picture is missing from the file.</source>
        <translation>Imazhi i saj mungon në skedar.</translation>
    </message>
    <message>
        <source>Its picture has been changed or damaged in the file.</source>
        <translation>Imazhi i saj në skedar është ndryshuar ose dëmtuar.</translation>
    </message>
    <message>
        <source>The picture is damaged or cut off.</source>
        <translation>Imazhi është i dëmtuar ose i paplotë.</translation>
    </message>
    <message>
        <source>HEIC photos cannot be used. Open it and save it as JPEG, or paste a screenshot of it.</source>
        <translation>Fotot HEIC nuk mund të përdoren. Hapeni dhe ruajeni si JPEG, ose ngjitni një pamje të ekranit.</translation>
    </message>
    <message>
        <source>WebP pictures cannot be used. Choose “Copy image” in the browser, and paste it here.</source>
        <translation>Imazhet WebP nuk mund të përdoren. Zgjidhni “Kopjo imazhin” në shfletues dhe ngjiteni këtu.</translation>
    </message>
    <message>
        <source>A picture must be a PNG or a JPEG.</source>
        <translation>Imazhi duhet të jetë PNG ose JPEG.</translation>
    </message>
    <message>
        <source>A picture can have at most {megapixels} megapixels.</source>
        <translation>Imazhi mund të ketë të shumtën {megapixels} megapikselë.</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>Numër</translation>
    </message>
    <message>
        <source>Open question</source>
        <translation>Pyetje e hapur</translation>
    </message>
    <message>
        <source>Number of the right choice</source>
        <translation>Numri i përgjigjes së saktë</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imazhi</translation>
    </message>
    <message>
        <source>{title} (answer key)</source>
        <translation>{title} (çelësi i përgjigjeve)</translation>
    </message>
    <message>
        <source>Version {letter}</source>
        <translation>Grupi {letter}</translation>
    </message>
    <message>
        <source>Code {code}</source>
        <translation>Kodi {code}</translation>
    </message>
    <message>
        <source>The questions cannot be pasted</source>
        <translation>Pyetjet nuk mund të ngjiten</translation>
    </message>
    <message>
        <source>Lists of questions (*.xlsx *.xls *.ods *.csv *.tsv *.txt)</source>
        <translation>Lista pyetjesh (*.xlsx *.xls *.ods *.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>Import questions</source>
        <translation>Importo pyetje</translation>
    </message>
    <message>
        <source>&amp;Use these questions</source>
        <translation>&amp;Përdor këto pyetje</translation>
    </message>
    <message>
        <source>These questions came without their pictures: {texts}</source>
        <translation>Këto pyetje u morën pa imazhet e tyre: {texts}</translation>
    </message>
    <message>
        <source>Save the workbook as .xlsx and import that, or add the pictures here.</source>
        <translation>Ruajeni skedarin si .xlsx dhe importojeni sërish, ose shtojini imazhet këtu.</translation>
    </message>
    <message>
        <source>Some pictures are left out</source>
        <translation>Disa imazhe janë lënë jashtë</translation>
    </message>
    <message>
        <source>The pictures take more than {limit} MB together.</source>
        <translation>Imazhet së bashku zënë më shumë se {limit} MB.</translation>
    </message>
    <message>
        <source>Quiz, {day}</source>
        <translation>Kuiz, {day}</translation>
    </message>
    <message>
        <source>right choice</source>
        <translation>e sakta</translation>
    </message>
    <message>
        <source>other kind</source>
        <translation>lloj tjetër</translation>
    </message>
    <message>
        <source>move</source>
        <comment>a question</comment>
        <translation>zhvendos</translation>
    </message>
    <message>
        <source>remove</source>
        <translation>hiq</translation>
    </message>
    <message>
        <source>new line</source>
        <translation>rresht i ri</translation>
    </message>
    <message>
        <source>A quiz has at most {limit} questions. This would make {count}.</source>
        <translation>Një kuiz ka të shumtën {limit} pyetje. Kështu do të bëheshin {count}.</translation>
    </message>
    <message>
        <source>Question {number} is removed. {key} brings it back.</source>
        <translation>Pyetja {number} u hoq. {key} e kthen.</translation>
    </message>
    <message>
        <source>First copy the questions, in a document or a table.</source>
        <translation>Së pari kopjoni pyetjet nga një dokument ose një tabelë.</translation>
    </message>
    <message>
        <source>That is a lesson, not a quiz. Open it in the classroom.</source>
        <translation>Ky është mësim, jo kuiz. Hapeni në klasë.</translation>
    </message>
    <message>
        <source>{questions}. How shall we play?</source>
        <translation>{questions}. Si do të luajmë?</translation>
    </message>
    <message>
        <source>The banker offers points</source>
        <translation>Bankieri ofron pikë</translation>
    </message>
    <message>
        <source>{count} questions at a time</source>
        <translation>Nga {count} pyetje në lojë</translation>
    </message>
    <message>
        <source>Needs {count} questions</source>
        <translation>Duhen {count} pyetje</translation>
    </message>
    <message>
        <source>Right answers earn turns</source>
        <translation>Kush e di, e hedh zarin</translation>
    </message>
    <message>
        <source>In {count} teams</source>
        <translation>Në {count} ekipe</translation>
    </message>
    <message>
        <source>Just the questions</source>
        <translation>Vetëm pyetjet</translation>
    </message>
    <message>
        <source>A point for each</source>
        <translation>Nga një pikë për secilën</translation>
    </message>
    <message>
        <source>With briefcases</source>
        <translation>Me valixhe</translation>
    </message>
    <message>
        <source>With Ludo</source>
        <translation>Me “Mos u zemëro”</translation>
    </message>
    <message>
        <source>Shuffled</source>
        <translation>Të përziera</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <comment>a quiz</comment>
        <translation>Përziej</translation>
    </message>
    <message>
        <source>In order</source>
        <translation>Me radhë</translation>
    </message>
    <message>
        <source>Who plays?</source>
        <translation>Kush luan?</translation>
    </message>
    <message>
        <source>Shuffle the questions</source>
        <translation>Përziej pyetjet</translation>
    </message>
    <message>
        <source>Shuffle the choices</source>
        <translation>Përziej alternativat</translation>
    </message>
    <message>
        <source>Shuffle both</source>
        <translation>Përziej të dyja</translation>
    </message>
    <message>
        <source>In which order?</source>
        <translation>Me çfarë radhe?</translation>
    </message>
    <message>
        <source>The briefcases need at least {count} questions.</source>
        <translation>Për valixhet duhen të paktën {count} pyetje.</translation>
    </message>
    <message>
        <source>One pupil cannot make two teams.</source>
        <translation>Me një nxënës nuk bëhen dy ekipe.</translation>
    </message>
    <message>
        <source>All</source>
        <comment>teams</comment>
        <translation>Të gjitha</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>Loja</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Zhbëj</translation>
    </message>
    <message numerus="yes">
        <source>and {count} more question(s)</source>
        <translation>
            <numerusform>dhe {count} pyetje tjetër</numerusform>
            <numerusform>dhe {count} pyetje të tjera</numerusform>
        </translation>
    </message>
    <message>
        <source>Right: {right} of {teams}</source>
        <translation>Saktë: {right} nga {teams}</translation>
    </message>
    <message>
        <source>Who is here?</source>
        <translation>Kush është këtu?</translation>
    </message>
    <message>
        <source>{count} briefcases hide {low} to {high}. One will be ours.</source>
        <translation>{count} valixhe fshehin nga {low} deri në {high}. Njëra do të jetë jona.</translation>
    </message>
    <message>
        <source>We open others. What they hold is not in ours.</source>
        <translation>Hapim të tjerat. Ajo që kanë ato nuk është te jona.</translation>
    </message>
    <message>
        <source>The banker makes an offer. Take it, or play on.</source>
        <translation>Bankieri bën një ofertë. E marrim ose vazhdojmë.</translation>
    </message>
    <message>
        <source>Refuse every offer, and you win what is in ours.</source>
        <translation>Kush nuk pranon kurrë, fiton atë që ka jona.</translation>
    </message>
    <message>
        <source>A six brings a piece out, and you roll again.</source>
        <translation>Me gjashtë del një figurë dhe hedhim sërish.</translation>
    </message>
    <message>
        <source>A piece moves as far as the die shows.</source>
        <translation>Figura ecën aq sa tregon zari.</translation>
    </message>
    <message>
        <source>Land on another colour, and it goes back.</source>
        <translation>Po ramë mbi një ngjyrë tjetër, ajo kthehet.</translation>
    </message>
    <message>
        <source>Race round the board and into your home.</source>
        <translation>I biem rrotull shtegut dhe hyjmë në shtëpi.</translation>
    </message>
    <message>
        <source>The teams play Ludo</source>
        <translation>Ekipet luajnë “Mos u zemëro”</translation>
    </message>
    <message>
        <source>How our game went</source>
        <translation>Si shkoi loja jonë</translation>
    </message>
    <message>
        <source>How to play the briefcase game</source>
        <translation>Si luhet loja me valixhe</translation>
    </message>
    <message>
        <source>How to play Ludo</source>
        <translation>Si luhet “Mos u zemëro”</translation>
    </message>
    <message>
        <source>Four pictures explain the rules. Then the class chooses its briefcase.</source>
        <translation>Katër vizatime shpjegojnë rregullat. Pastaj paralelja zgjedh valixhen e vet.</translation>
    </message>
    <message>
        <source>Four pictures explain the rules.</source>
        <translation>Katër vizatime shpjegojnë rregullat.</translation>
    </message>
    <message>
        <source>When time is up, or when you say so, the teams play a last round. The leading team earns a point.</source>
        <translation>Kur mbarojnë minutat, ose kur e thoni ju, luhet raundi i fundit. Ekipi që kryeson fiton një pikë.</translation>
    </message>
    <message>
        <source>The class sees how many took the deal in each round and what they won, without names. Ask what was known then, and what was luck.</source>
        <translation>Paralelja sheh sa veta pranuan në çdo raund dhe çfarë fituan, pa emra. Pyetni çfarë dihej atëherë dhe çfarë ishte fat.</translation>
    </message>
    <message>
        <source>Took the deal? Guess: next offer over {offer}?</source>
        <translation>Ju që pranuat: oferta tjetër mbi {offer}?</translation>
    </message>
    <message>
        <source>Next offer over {offer}?</source>
        <translation>Tjetra, mbi {offer}?</translation>
    </message>
    <message>
        <source>Higher: {teams}.</source>
        <translation>Më shumë: {teams}.</translation>
    </message>
    <message>
        <source>Lower: {teams}.</source>
        <translation>Më pak: {teams}.</translation>
    </message>
    <message>
        <source>No team guessed this offer.</source>
        <translation>Asnjë ekip nuk e qëlloi këtë ofertë.</translation>
    </message>
    <message>
        <source>A point for a right guess: {teams}.</source>
        <translation>Një pikë për parashikimin: {teams}.</translation>
    </message>
    <message>
        <source>A point for the lead: {teams}</source>
        <translation>Një pikë për kryesimin: {teams}</translation>
    </message>
    <message>
        <source>Move to team {number}</source>
        <translation>Kalo te ekipi {number}</translation>
    </message>
    <message>
        <source>Name of team {number}</source>
        <translation>Emri i ekipit {number}</translation>
    </message>
    <message>
        <source>Teams in {name}</source>
        <translation>Ekipet: {name}</translation>
    </message>
    <message>
        <source>Two teams cannot have the same name: {texts}</source>
        <translation>Dy ekipe nuk mund të kenë të njëjtin emër: {texts}</translation>
    </message>
    <message>
        <source>&amp;Points since {day}</source>
        <translation>&amp;Pikët që nga {day}</translation>
    </message>
    <message>
        <source>Add up the &amp;points of a term</source>
        <translation>Mblidh &amp;pikët e gjysmëvitit</translation>
    </message>
    <message>
        <source>Drag a pupil, or tap one and then a team’s number or another pupil.</source>
        <translation>Tërhiqni një nxënës, ose prekeni dhe pastaj numrin e një ekipi ose një nxënës tjetër.</translation>
    </message>
    <message>
        <source>A team keeps its points when its pupils are moved or drawn again.</source>
        <translation>Ekipi i mban pikët edhe pas zhvendosjeve ose një shorti të ri.</translation>
    </message>
    <message>
        <source>Choose one of these.</source>
        <translation>Zgjidhni një nga këto.</translation>
    </message>
    <message>
        <source>Right: {share}</source>
        <translation>Saktë: {share}</translation>
    </message>
    <message>
        <source>Not marked yet</source>
        <translation>Pa vlerësim</translation>
    </message>
    <message>
        <source>Who was wrong?</source>
        <translation>Kush gaboi?</translation>
    </message>
    <message>
        <source>Only you should see pupils’ marks. Stop presenting, and try again.</source>
        <translation>Vlerësimet e nxënësve janë vetëm për ju. Ndalni projektimin dhe provoni përsëri.</translation>
    </message>
    <message>
        <source>Only you should see pupils’ marks. Turn mirroring off, and try again.</source>
        <translation>Vlerësimet e nxënësve janë vetëm për ju. Fikni pasqyrimin e ekranit dhe provoni përsëri.</translation>
    </message>
    <message>
        <source>The class can see this screen</source>
        <translation>Nxënësit e shohin këtë ekran</translation>
    </message>
    <message>
        <source>Understood</source>
        <translation>E kanë kuptuar</translation>
    </message>
    <message>
        <source>Lessons and quizzes</source>
        <translation>Mësimet dhe kuizet</translation>
    </message>
    <message>
        <source>Teams {numbers}</source>
        <translation>Ekipet {numbers}</translation>
    </message>
    <message>
        <source>Change a name or a face</source>
        <translation>Ndrysho emër ose fytyrë</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Lojtar i ri</translation>
    </message>
    <message>
        <source>There is already a player called {name}.</source>
        <translation>Ka tashmë një lojtar me emrin {name}.</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Mysafir</translation>
    </message>
    <message>
        <source>Toddler</source>
        <translation>Bebe</translation>
    </message>
    <message>
        <source>Girl with pigtails</source>
        <translation>Vajzë me bishtaleca</translation>
    </message>
    <message>
        <source>Boy in a cap</source>
        <translation>Djalë me kapelë</translation>
    </message>
    <message>
        <source>Girl with two buns</source>
        <translation>Vajzë me dy topuza</translation>
    </message>
    <message>
        <source>Boy with freckles</source>
        <translation>Djalë me quka</translation>
    </message>
    <message>
        <source>Teenager with a ponytail</source>
        <translation>Adoleshente me bisht kali</translation>
    </message>
    <message>
        <source>Teenager with headphones</source>
        <translation>Adoleshent me kufje</translation>
    </message>
    <message>
        <source>Woman with glasses</source>
        <translation>Grua me syze</translation>
    </message>
    <message>
        <source>Woman with long hair</source>
        <translation>Grua me flokë të gjatë</translation>
    </message>
    <message>
        <source>Woman in a headscarf</source>
        <translation>Grua me shami</translation>
    </message>
    <message>
        <source>Man with curly hair</source>
        <translation>Burrë me flokë kaçurrela</translation>
    </message>
    <message>
        <source>Man with a moustache</source>
        <translation>Burrë me mustaqe</translation>
    </message>
    <message>
        <source>Man with a beard</source>
        <translation>Burrë me mjekër</translation>
    </message>
    <message>
        <source>Grandmother with a bun</source>
        <translation>Gjyshe me topuz</translation>
    </message>
    <message>
        <source>Grandmother with curls</source>
        <translation>Gjyshe me kaçurrela</translation>
    </message>
    <message>
        <source>Grandfather with glasses</source>
        <translation>Gjysh me syze</translation>
    </message>
    <message>
        <source>Grandfather in a cap</source>
        <translation>Gjysh me kasketë</translation>
    </message>
    <message>
        <source>Child in a bobble hat</source>
        <translation>Fëmijë me kapuç</translation>
    </message>
    <message>
        <source>Wins: {count}</source>
        <translation>Fitore: {count}</translation>
    </message>
    <message numerus="yes">
        <source>{count} piece(s) at home</source>
        <translation>
            <numerusform>{count} figurë në shtëpi</numerusform>
            <numerusform>{count} figura në shtëpi</numerusform>
        </translation>
    </message>
    <message>
        <source>The helper shows: {move}</source>
        <translation>Ndihmësi tregon: {move}</translation>
    </message>
    <message>
        <source>Parade</source>
        <translation>Parada</translation>
    </message>
    <message>
        <source>On the doorstep</source>
        <translation>Te pragu</translation>
    </message>
    <message>
        <source>Boomerang</source>
        <translation>Bumerangu</translation>
    </message>
    <message>
        <source>Hand in hand</source>
        <translation>Dorë për dore</translation>
    </message>
    <message>
        <source>First one home</source>
        <translation>Vendi i parë</translation>
    </message>
    <message>
        <source>On a roll</source>
        <translation>Zar me fat</translation>
    </message>
    <message>
        <source>Clean sweep</source>
        <translation>Fshesa e madhe</translation>
    </message>
    <message>
        <source>By a whisker</source>
        <translation>Për një fije</translation>
    </message>
    <message>
        <source>The tortoise</source>
        <translation>Breshka</translation>
    </message>
    <message>
        <source>Wiser than the owl</source>
        <translation>Mençuri bufi</translation>
    </message>
    <message>
        <source>Not a scratch</source>
        <translation>Pa asnjë gërvishtje</translation>
    </message>
    <message>
        <source>Skittles</source>
        <translation>Bouling</translation>
    </message>
    <message>
        <source>The banker weeps</source>
        <translation>Bankieri qan</translation>
    </message>
    <message>
        <source>Light touch</source>
        <translation>Dorë e lehtë</translation>
    </message>
    <message>
        <source>Star of the party</source>
        <translation>Ylli i festës</translation>
    </message>
    <message>
        <source>Lucky swap</source>
        <translation>Ndërrim me fat</translation>
    </message>
    <message>
        <source>Perfect timing</source>
        <translation>Në çastin e duhur</translation>
    </message>
    <message>
        <source>Nerves of steel</source>
        <translation>Nerva çeliku</translation>
    </message>
    <message>
        <source>Jackpot</source>
        <translation>Çmimi i madh</translation>
    </message>
    <message>
        <source>Sharp eye</source>
        <translation>Sy i mprehtë</translation>
    </message>
    <message>
        <source>Now I know</source>
        <translation>Tani e di</translation>
    </message>
    <message>
        <source>The last piece</source>
        <translation>Copëza e fundit</translation>
    </message>
    <message>
        <source>First rung</source>
        <translation>Shkalla e parë</translation>
    </message>
    <message>
        <source>The summit</source>
        <translation>Maja</translation>
    </message>
    <message>
        <source>Win a game of Ludo.</source>
        <translation>Fito një lojë “Mos u zemëro, njeri”.</translation>
    </message>
    <message>
        <source>Roll three sixes in a row with the die on the screen.</source>
        <translation>Hidh tri gjashta radhazi me zarin në ekran.</translation>
    </message>
    <message>
        <source>Have all four of your pieces on the track at once.</source>
        <translation>Mbaji të katër figurat në shteg njëkohësisht.</translation>
    </message>
    <message>
        <source>Capture a piece on the last square before its home.</source>
        <translation>Kap një figurë në fushën e fundit para shtëpisë së saj.</translation>
    </message>
    <message>
        <source>Lose a piece, and capture the piece that did it in your next turn.</source>
        <translation>Kape në radhën tjetër figurën që sapo të kapi.</translation>
    </message>
    <message>
        <source>Win a game of Ludo as a pair.</source>
        <translation>Fito në çift në “Mos u zemëro, njeri”.</translation>
    </message>
    <message>
        <source>Capture fifteen pieces in one game.</source>
        <translation>Kap pesëmbëdhjetë figura në një lojë.</translation>
    </message>
    <message>
        <source>Win after being a whole lap behind all the others.</source>
        <translation>Fito pasi ke qenë një xhiro të plotë pas të gjithëve.</translation>
    </message>
    <message>
        <source>Capture three pieces in one turn.</source>
        <translation>Kap tri figura në një radhë.</translation>
    </message>
    <message>
        <source>Win the best prize in a briefcase game with three or more players.</source>
        <translation>Fito më shumë se të gjithë me valixhet, kur luajnë të paktën tre veta.</translation>
    </message>
    <message>
        <source>Solve a puzzle made from one of your own mistakes.</source>
        <translation>Zgjidh një enigmë që doli nga gabimi yt.</translation>
    </message>
    <message>
        <source>Win while an opponent is one roll from winning.</source>
        <translation>Fito kur kundërshtarit i duhet vetëm edhe një hedhje.</translation>
    </message>
    <message>
        <source>Win a whole game against an owl, without help.</source>
        <translation>Fito një lojë të plotë kundër një bufi, pa ndihmë.</translation>
    </message>
    <message>
        <source>Win a whole game without losing a piece, and without help.</source>
        <translation>Fito një lojë të plotë pa ndihmë dhe pa humbur asnjë figurë.</translation>
    </message>
    <message>
        <source>Sell your briefcase for a thousand times what it holds.</source>
        <translation>Prano një ofertë një mijë herë më të madhe se vlera në valixhen tënde.</translation>
    </message>
    <message>
        <source>Open five briefcases in a row from the lower half of the amounts.</source>
        <translation>Hap pesë valixhe radhazi me vlera nga gjysma më e ulët.</translation>
    </message>
    <message>
        <source>Swap at the end, and get the better briefcase.</source>
        <translation>Ndërroje valixhen në fund dhe merr më të mirën.</translation>
    </message>
    <message>
        <source>Take the game’s best offer, for more than your briefcase holds, and open the rest.</source>
        <translation>Prano ofertën më të mirë për një valixhe që vlen më pak dhe hap të tjerat.</translation>
    </message>
    <message>
        <source>Refuse every offer, and win more than the best of them.</source>
        <translation>Refuzo çdo ofertë dhe fito më shumë se më e mira.</translation>
    </message>
    <message>
        <source>Hold the top prize to the very end.</source>
        <translation>Mbaje çmimin më të madh deri në fund.</translation>
    </message>
    <message>
        <source>Solve ten puzzles at the first try.</source>
        <translation>Zgjidh dhjetë enigma që herën e parë.</translation>
    </message>
    <message>
        <source>Solve fifty puzzles at the first try.</source>
        <translation>Zgjidh pesëdhjetë enigma që herën e parë.</translation>
    </message>
    <message>
        <source>Beat the first character on the ladder.</source>
        <translation>Mposht të parin te shkallët.</translation>
    </message>
    <message>
        <source>Beat every character on the ladder.</source>
        <translation>Mposhti të gjithë te shkallët.</translation>
    </message>
    <message>
        <source>Plain die</source>
        <translation>Zar i thjeshtë</translation>
    </message>
    <message>
        <source>Ladybird die</source>
        <translation>Zar mollëkuqe</translation>
    </message>
    <message>
        <source>Die with hearts</source>
        <translation>Zar me zemra</translation>
    </message>
    <message>
        <source>Die with stars</source>
        <translation>Zar me yje</translation>
    </message>
    <message>
        <source>Golden die</source>
        <translation>Zar i artë</translation>
    </message>
    <message>
        <source>Wooden table</source>
        <translation>Tavolinë druri</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>Livadh</translation>
    </message>
    <message>
        <source>Beach</source>
        <translation>Plazh</translation>
    </message>
    <message>
        <source>Outer space</source>
        <translation>Hapësira</translation>
    </message>
    <message>
        <source>I never think. I just hop! Shall we race?</source>
        <translation>Unë s’mendoj kurrë. Vetëm kërcej! Bëjmë garë?</translation>
    </message>
    <message>
        <source>I won? How did I do that?</source>
        <translation>Fitova? Si ia dola?</translation>
    </message>
    <message>
        <source>Oops! I was looking at a butterfly.</source>
        <translation>Ups! Po shikoja një flutur.</translation>
    </message>
    <message>
        <source>Hop, hop, hooray! Race me again!</source>
        <translation>Hop, hop, urra! Hajde, bëjmë garë prapë!</translation>
    </message>
    <message>
        <source>You are so fast! Now go and find my brother.</source>
        <translation>Sa shpejt vrapon! Tani gjeje vëllanë tim.</translation>
    </message>
    <message>
        <source>Please don’t catch me. I’ll hide on a star!</source>
        <translation>Të lutem, mos më kap. Do të fshihem te një yll!</translation>
    </message>
    <message>
        <source>Is it over? Can I open my eyes?</source>
        <translation>Mbaroi? A mund t’i hap sytë?</translation>
    </message>
    <message>
        <source>Eek! My ears are still shaking.</source>
        <translation>Obobo! Ende më dridhen veshët.</translation>
    </message>
    <message>
        <source>That wasn’t scary at all. Let’s play again!</source>
        <translation>S’ishte aspak e frikshme. Luajmë prapë!</translation>
    </message>
    <message>
        <source>I want to be as brave as you. Even with bears!</source>
        <translation>Dua të kem guxim si ti. Edhe me arinjtë!</translation>
    </message>
    <message>
        <source>Yawn… One little game, and then a nap.</source>
        <translation>Aaah… Një lojë të vogël, pastaj një sy gjumë.</translation>
    </message>
    <message>
        <source>I won, or am I dreaming?</source>
        <translation>Fitova, apo po shoh ëndërr?</translation>
    </message>
    <message>
        <source>I only shut my eyes for a moment!</source>
        <translation>I mbylla sytë vetëm për një çast!</translation>
    </message>
    <message>
        <source>Good night! Wake me when you want another go.</source>
        <translation>Natën e mirë! Më zgjo kur të duash të luash prapë.</translation>
    </message>
    <message>
        <source>Now I’m wide awake! You play really well.</source>
        <translation>Tani më doli gjumi! Luan shumë mirë.</translation>
    </message>
    <message>
        <source>I’m hungry, and your pieces look like sweets!</source>
        <translation>Kam uri, e figurat e tua duken si karamele!</translation>
    </message>
    <message>
        <source>Yum! That was as sweet as honey.</source>
        <translation>Mmm! Kjo ishte e ëmbël si mjalti.</translation>
    </message>
    <message>
        <source>I can’t think on an empty tummy.</source>
        <translation>S’mendoj dot me barkun bosh.</translation>
    </message>
    <message>
        <source>Have some honey, and then try again.</source>
        <translation>Merr pak mjaltë, pastaj provo sërish.</translation>
    </message>
    <message>
        <source>You beat us both! My last jar of honey is yours.</source>
        <translation>Na munde të dyve! Kavanozi i fundit me mjaltë është yti.</translation>
    </message>
    <message>
        <source>I have a secret plan. You’ll never get past me!</source>
        <translation>Kam një plan të fshehtë. S’ke për të më kaluar!</translation>
    </message>
    <message>
        <source>Hee, hee! All part of my plan.</source>
        <translation>Hi, hi! Gjithçka sipas planit tim.</translation>
    </message>
    <message>
        <source>Hmm. That was not in the plan.</source>
        <translation>Hëm. Kjo s’ishte në plan.</translation>
    </message>
    <message>
        <source>Here is my secret: stay behind my pieces, not in front!</source>
        <translation>Ja sekreti: rri pas figurave të mia, jo para tyre!</translation>
    </message>
    <message>
        <source>You outfoxed a fox! Don’t tell anybody.</source>
        <translation>Ia hodhe një dhelpre! Mos i trego askujt.</translation>
    </message>
    <message>
        <source>My sister and I are the stars here. Bring a friend!</source>
        <translation>Këtu yjet jemi unë dhe motra. Sill një shok!</translation>
    </message>
    <message>
        <source>Thank you, thank you! Clap for us, please.</source>
        <translation>Faleminderit, faleminderit! Një duartrokitje për ne.</translation>
    </message>
    <message>
        <source>The sun was in my eyes!</source>
        <translation>Më binte dielli në sy!</translation>
    </message>
    <message>
        <source>What a show! Come and play it with us again.</source>
        <translation>Çfarë shfaqjeje! Eja ta luajmë prapë.</translation>
    </message>
    <message>
        <source>Bravo! Today you two are the stars.</source>
        <translation>Bravo! Sot yjet jeni ju të dy.</translation>
    </message>
    <message>
        <source>I count stars all night. Even my board is a star!</source>
        <translation>Numëroj yje gjithë natën. Edhe shtegun e kam si yll!</translation>
    </message>
    <message>
        <source>Just as I worked it out.</source>
        <translation>Tamam siç e llogarita.</translation>
    </message>
    <message>
        <source>Wait, let me count that again…</source>
        <translation>Prit, ta numëroj edhe një herë…</translation>
    </message>
    <message>
        <source>Even I need lucky dice. Next time they may be yours.</source>
        <translation>Edhe mua më duhet fati. Herën tjetër mund të jetë yti.</translation>
    </message>
    <message>
        <source>I have found a new star: you! Only Grandpa is left.</source>
        <translation>Zbulova një yll të ri: ty! Ka mbetur vetëm gjyshi.</translation>
    </message>
    <message>
        <source>I have played for a hundred years. Show me what you know.</source>
        <translation>Luaj prej njëqind vjetësh. Më trego çfarë di.</translation>
    </message>
    <message>
        <source>Slowly, my friend. Look at every piece first.</source>
        <translation>Ngadalë, ngadalë. Së pari shiko çdo figurë.</translation>
    </message>
    <message>
        <source>Hoo! I have not seen that in years.</source>
        <translation>Hu! Këtë s’e kam parë prej vitesh.</translation>
    </message>
    <message>
        <source>I lost a thousand games before I grew wise. Come again.</source>
        <translation>Humba një mijë lojëra para se të mësoja. Eja prapë.</translation>
    </message>
    <message>
        <source>I have nothing left to teach you. You are the champion!</source>
        <translation>S’kam më çfarë të të mësoj. Maja është jotja!</translation>
    </message>
    <message>
        <source>{name}: “{words}”</source>
        <translation>{name}: “{words}”</translation>
    </message>
    <message>
        <source>Get two pieces home first.</source>
        <translation>Ço dy figura në shtëpi para kundërshtarit.</translation>
    </message>
    <message>
        <source>Nobody can be captured on a star.</source>
        <translation>Mbi yll askush nuk mund të kapet.</translation>
    </message>
    <message>
        <source>Capture a piece or get one home, and you roll again.</source>
        <translation>Kur kap një figurë ose hyn në shtëpi, hedh prapë.</translation>
    </message>
    <message>
        <source>You play against two, and must beat them both.</source>
        <translation>Luan kundër dyve dhe duhet t’i mundësh të dy.</translation>
    </message>
    <message>
        <source>Two pieces of one colour on a square block the way.</source>
        <translation>Dy figura të një ngjyre në një fushë e zënë rrugën.</translation>
    </message>
    <message>
        <source>Two against two: the bear is your partner.</source>
        <translation>Dy kundër dy: ariu luan me ty.</translation>
    </message>
    <message>
        <source>You play on the board with six arms.</source>
        <translation>Luan në shtegun me gjashtë krahë.</translation>
    </message>
    <message>
        <source>All four pieces must get home.</source>
        <translation>Të katër figurat duhet të hyjnë në shtëpi.</translation>
    </message>
    <message>
        <source>Win two games, without hints or Undo.</source>
        <translation>Fito dy lojëra, pa ndihmesa dhe pa “Zhbëj”.</translation>
    </message>
    <message>
        <source>You win the match!</source>
        <translation>E fitove ndeshjen!</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>Jo këtë herë</translation>
    </message>
    <message>
        <source>First to two wins</source>
        <translation>Luhet deri në dy fitore</translation>
    </message>
    <message>
        <source>Games won: {won}. Games lost: {lost}.</source>
        <translation>Lojëra të fituara: {won}. Lojëra të humbura: {lost}.</translation>
    </message>
    <message>
        <source>Rung {number}: {name}. You have won here.</source>
        <translation>Shkalla {number}: {name}. Këtu ke fituar.</translation>
    </message>
    <message>
        <source>Rung {number}: {name}. You are here.</source>
        <translation>Shkalla {number}: {name}. Ti je këtu.</translation>
    </message>
    <message>
        <source>Rung {number}: {name}</source>
        <translation>Shkalla {number}: {name}</translation>
    </message>
    <message>
        <source>Today’s puzzle</source>
        <translation>Enigma e ditës</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>E zgjidhur</translation>
    </message>
    <message>
        <source>More puzzles</source>
        <translation>Enigma të tjera</translation>
    </message>
    <message>
        <source>Solved: {count}</source>
        <translation>Të zgjidhura: {count}</translation>
    </message>
    <message>
        <source>My die</source>
        <translation>Zari im</translation>
    </message>
    <message>
        <source>My wins</source>
        <translation>Fitoret e mia</translation>
    </message>
    <message>
        <source>Solve today’s puzzle.</source>
        <translation>Zgjidh enigmën e sotme.</translation>
    </message>
    <message>
        <source>Your next goal</source>
        <translation>Synimi yt i radhës</translation>
    </message>
    <message>
        <source>{name} dares you to a match of Ludo!</source>
        <translation>{name} të sfidon në një ndeshje!</translation>
    </message>
    <message>
        <source>Solve {count} puzzles.</source>
        <translation>Zgjidh {count} enigma.</translation>
    </message>
    <message>
        <source>Your next trophy: {name}</source>
        <translation>Trofeu yt i radhës: {name}</translation>
    </message>
    <message>
        <source>From your own game</source>
        <translation>Nga loja jote</translation>
    </message>
    <message>
        <source>Puzzles: level {level}</source>
        <translation>Enigma: niveli {level}</translation>
    </message>
    <message>
        <source>That’s right!</source>
        <translation>E saktë!</translation>
    </message>
    <message>
        <source>Good try!</source>
        <translation>S’ka gjë!</translation>
    </message>
    <message>
        <source>Which piece is the best one to move?</source>
        <translation>Cila figurë është më mirë të lëvizë?</translation>
    </message>
    <message>
        <source>This offer is worth taking.</source>
        <translation>Kjo ofertë ia vlen të pranohet.</translation>
    </message>
    <message>
        <source>Here it is better to play on.</source>
        <translation>Këtu është më mirë të vazhdohet.</translation>
    </message>
    <message>
        <source>Every closed briefcase holds more than my offer.</source>
        <translation>Çdo valixhe e mbyllur ka më shumë se oferta ime.</translation>
    </message>
    <message>
        <source>Every closed briefcase holds less than my offer.</source>
        <translation>Çdo valixhe e mbyllur ka më pak se oferta ime.</translation>
    </message>
    <message>
        <source>There is more in {more} of the {all} closed briefcases.</source>
        <translation>Valixhe të mbyllura me më shumë: {more} nga {all}.</translation>
    </message>
    <message>
        <source>There is less in {less} of the {all} closed briefcases.</source>
        <translation>Valixhe të mbyllura me më pak: {less} nga {all}.</translation>
    </message>
    <message>
        <source>I was stingy: the briefcases hold about {mean} on average.</source>
        <translation>U tregova koprrac: mesatarja tani është rreth {mean}.</translation>
    </message>
    <message>
        <source>I was generous: the briefcases hold only about {mean} on average.</source>
        <translation>U tregova bujar: mesatarja tani është vetëm rreth {mean}.</translation>
    </message>
    <message>
        <source>Prize {number}</source>
        <translation>Çmimi {number}</translation>
    </message>
    <message>
        <source>Amount {number}</source>
        <translation>Vlera {number}</translation>
    </message>
    <message>
        <source>Type a job, then Enter</source>
        <translation>Shkruani një punë, pastaj Enter</translation>
    </message>
    <message>
        <source>Type a prize, then Enter</source>
        <translation>Shkruani një çmim, pastaj Enter</translation>
    </message>
    <message>
        <source>The hardest job</source>
        <translation>Puna më e rëndë</translation>
    </message>
    <message>
        <source>The worst prize</source>
        <translation>Çmimi më i dobët</translation>
    </message>
    <message>
        <source>The easiest job</source>
        <translation>Puna më e lehtë</translation>
    </message>
    <message>
        <source>The best prize</source>
        <translation>Çmimi më i mirë</translation>
    </message>
    <message>
        <source>New trophy for {name}: {trophy}.</source>
        <translation>{name} fiton trofe: {trophy}.</translation>
    </message>
    <message>
        <source>You also get: {look}.</source>
        <translation>Dhuratë: {look}.</translation>
    </message>
    <message>
        <source>New trophy</source>
        <translation>Trofe i ri</translation>
    </message>
    <message>
        <source>My die and my table</source>
        <translation>Zari im dhe tavolina ime</translation>
    </message>
    <message>
        <source>Who is the best?</source>
        <translation>Kush kryeson?</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>Kush je ti?</translation>
    </message>
    <message>
        <source>Pick a face, and win trophies!</source>
        <translation>Zgjidh një fytyrë dhe fito trofe!</translation>
    </message>
    <message>
        <source>Trophies</source>
        <translation>Trofetë</translation>
    </message>
    <message>
        <source>It comes with a gift: {name}.</source>
        <translation>Bashkë me të vjen një dhuratë: {name}.</translation>
    </message>
    <message>
        <source>You have it.</source>
        <translation>E ke.</translation>
    </message>
    <message>
        <source>Not yet.</source>
        <translation>Ende jo.</translation>
    </message>
    <message>
        <source>This is the one you play with.</source>
        <translation>Me këtë luan tani.</translation>
    </message>
    <message>
        <source>Choose it, and it is yours.</source>
        <translation>Zgjidhe dhe luaj me të.</translation>
    </message>
    <message>
        <source>To get it: {task}</source>
        <translation>Si fitohet: {task}</translation>
    </message>
    <message>
        <source>Type a chance, such as 1/4, 0.25 or 25%.</source>
        <translation>Shkruani një probabilitet, si 1/4, 0,25 ose 25%.</translation>
    </message>
    <message>
        <source>“{text}” is not a chance. Type it as 1/4, 0.25 or 25%.</source>
        <translation>“{text}” nuk është probabilitet. Shkruajeni si 1/4, 0,25 ose 25%.</translation>
    </message>
    <message>
        <source>{text} is more than 1. For a percentage, type {text}%.</source>
        <translation>{text} është më shumë se 1. Për përqindje shkruani {text}%.</translation>
    </message>
    <message>
        <source>{text} can be read in two ways. Type a fraction, such as 1/4.</source>
        <translation>{text} mund të lexohet në dy mënyra. Shkruani një thyesë, si 1/4.</translation>
    </message>
    <message>
        <source>{text} is too small: a chance cannot be less than 0.</source>
        <translation>{text} është nën 0, pra nuk është probabilitet.</translation>
    </message>
    <message>
        <source>{text} is too large: a chance cannot be more than 1.</source>
        <translation>{text} është mbi 1, pra nuk është probabilitet.</translation>
    </message>
    <message>
        <source>{text} has too many digits. A chance goes down to millionths.</source>
        <translation>{text} ka tepër shifra. Probabiliteti shkon deri te të miliontat.</translation>
    </message>
    <message>
        <source>The number of pupils must be a whole number from {least} to {most}.</source>
        <translation>Numri i nxënësve duhet të jetë numër i plotë nga {least} deri në {most}.</translation>
    </message>
    <message>
        <source>Shared birthdays</source>
        <translation>E njëjta ditëlindje</translation>
    </message>
    <message numerus="yes">
        <source>A class has {count} pupil(s).</source>
        <translation>
            <numerusform>Një paralele ka {count} nxënës.</numerusform>
            <numerusform>Një paralele ka {count} nxënës.</numerusform>
        </translation>
    </message>
    <message>
        <source>at least two pupils share a birthday</source>
        <translation>të paktën dy nxënës kanë të njëjtën ditëlindje</translation>
    </message>
    <message>
        <source>Birthdays</source>
        <translation>Ditëlindjet</translation>
    </message>
    <message>
        <source>By the size of the class</source>
        <translation>Sipas numrit të nxënësve</translation>
    </message>
    <message>
        <source>A shared birthday is the opposite event:</source>
        <translation>E njëjta ditëlindje është ngjarja e kundërt:</translation>
    </message>
    <message>
        <source>The chance of a shared birthday</source>
        <translation>Probabiliteti për të njëjtën ditëlindje</translation>
    </message>
    <message>
        <source>Pupils in the class</source>
        <translation>Nxënës në paralele</translation>
    </message>
    <message>
        <source>all different</source>
        <translation>të gjitha të ndryshme</translation>
    </message>
    <message>
        <source>All 365 birthdays are equally likely.</source>
        <translation>Secila nga 365 ditët ka të njëjtën gjasë të jetë ditëlindje.</translation>
    </message>
    <message>
        <source>some are the same</source>
        <translation>ka të njëjta</translation>
    </message>
    <message>
        <source>The product</source>
        <translation>Prodhimi</translation>
    </message>
    <message>
        <source>All birthdays are different if nobody’s falls on a day already taken:</source>
        <translation>Të gjitha ditëlindjet janë të ndryshme nëse secili nxënës u shmanget ditëve të zëna:</translation>
    </message>
    <message>
        <source>no condition</source>
        <translation>pa kusht</translation>
    </message>
    <message>
        <source>Give each group a name.</source>
        <translation>Jepini emër secilit grup.</translation>
    </message>
    <message>
        <source>The two groups need different names.</source>
        <translation>Dy grupet duhet të kenë emra të ndryshëm.</translation>
    </message>
    <message numerus="yes">
        <source>Type {count} more count(s), such as {names}.</source>
        <translation>
            <numerusform>Shkruani edhe {count} numër, për shembull {names}.</numerusform>
            <numerusform>Shkruani edhe {count} numra, për shembull {names}.</numerusform>
        </translation>
    </message>
    <message>
        <source>If everybody is in a group, type 0 for {name}.</source>
        <translation>Nëse secili është në ndonjë grup, shkruani 0 te {name}.</translation>
    </message>
    <message>
        <source>Type a number for {name}, so that the shares can be counted.</source>
        <translation>Shkruani një numër për {name}, që të llogariten pjesët.</translation>
    </message>
    <message>
        <source>{share} of {total} is not a whole number.</source>
        <translation>{share} e {total} nuk është numër i plotë.</translation>
    </message>
    <message>
        <source>{name} must be a whole number from 0 to {most}, or a share such as 40%.</source>
        <translation>{name} duhet të jetë numër i plotë nga 0 deri në {most}, ose pjesë, si 40%.</translation>
    </message>
    <message>
        <source>If {others}, then {name} cannot be {typed}: the overlap would not be a whole number.</source>
        <translation>Nëse {others}, atëherë {name} nuk mund të jetë {typed}: në prerje do të kishte një gjysmë.</translation>
    </message>
    <message>
        <source>If {others}, then {name} must be {least}, not {typed}.</source>
        <translation>Nëse {others}, atëherë {name} duhet të jetë {least}, jo {typed}.</translation>
    </message>
    <message>
        <source>If {others}, then {name} must be at least {least}, not {typed}.</source>
        <translation>Nëse {others}, atëherë {name} duhet të jetë të paktën {least}, jo {typed}.</translation>
    </message>
    <message>
        <source>If {others}, then {name} can be at most {most}, not {typed}.</source>
        <translation>Nëse {others}, atëherë {name} mund të jetë të shumtën {most}, jo {typed}.</translation>
    </message>
    <message>
        <source>“{label}”</source>
        <translation>“{label}”</translation>
    </message>
    <message>
        <source>Some pupils are asked which games they play.</source>
        <translation>Pyetëm një grup nxënësish se çfarë luajnë.</translation>
    </message>
    <message>
        <source>play</source>
        <comment>they</comment>
        <translation>luajnë</translation>
    </message>
    <message>
        <source>football</source>
        <translation>futboll</translation>
    </message>
    <message>
        <source>chess</source>
        <translation>shah</translation>
    </message>
    <message>
        <source>Some pupils are asked which languages they learn.</source>
        <translation>Pyetëm një grup nxënësish se cilat gjuhë mësojnë.</translation>
    </message>
    <message>
        <source>learn</source>
        <comment>they</comment>
        <translation>mësojnë</translation>
    </message>
    <message>
        <source>German</source>
        <comment>they learn it</comment>
        <translation>gjermanisht</translation>
    </message>
    <message>
        <source>French</source>
        <comment>they learn it</comment>
        <translation>frëngjisht</translation>
    </message>
    <message>
        <source>Some neighbours are asked about their pets.</source>
        <translation>Pyetëm fqinjët se çfarë kafshësh mbajnë.</translation>
    </message>
    <message>
        <source>keep</source>
        <comment>they, of pets</comment>
        <translation>mbajnë</translation>
    </message>
    <message>
        <source>dogs</source>
        <translation>qen</translation>
    </message>
    <message>
        <source>cats</source>
        <translation>mace</translation>
    </message>
    <message>
        <source>A shop notes what its customers buy one morning.</source>
        <translation>Një dyqan shënon blerjet e një mëngjesi.</translation>
    </message>
    <message>
        <source>buy</source>
        <comment>they</comment>
        <translation>blejnë</translation>
    </message>
    <message>
        <source>bread</source>
        <translation>bukë</translation>
    </message>
    <message>
        <source>milk</source>
        <translation>qumësht</translation>
    </message>
    <message>
        <source>{verb} both {a} and {b}</source>
        <translation>{verb} edhe {a} edhe {b}</translation>
    </message>
    <message>
        <source>{verb} neither {a} nor {b}</source>
        <translation>nuk {verb} as {a} as {b}</translation>
    </message>
    <message>
        <source>{verb} {a} or {b} or both</source>
        <translation>{verb} {a} ose {b} ose të dyja</translation>
    </message>
    <message>
        <source>{verb} either {a} or {b}, but not both</source>
        <translation>{verb} ose {a} ose {b}, por jo të dyja</translation>
    </message>
    <message>
        <source>{verb} {a}</source>
        <translation>{verb} {a}</translation>
    </message>
    <message>
        <source>{verb} {a} but not {b}</source>
        <translation>{verb} {a}, por jo {b}</translation>
    </message>
    <message>
        <source>do not {verb} {a}</source>
        <translation>nuk {verb} {a}</translation>
    </message>
    <message>
        <source>Two groups</source>
        <translation>Dy grupe</translation>
    </message>
    <message>
        <source>Pupils who play football, chess or both</source>
        <translation>Nxënës që luajnë futboll, shah ose të dyja</translation>
    </message>
    <message>
        <source>There are {count} of them in all.</source>
        <translation>Gjithsej janë {count} veta.</translation>
    </message>
    <message>
        <source>{label} is not true</source>
        <translation>nuk vlen {label}</translation>
    </message>
    <message>
        <source>{label} is true</source>
        <translation>vlen {label}</translation>
    </message>
    <message>
        <source>The one picked</source>
        <translation>I zgjedhuri</translation>
    </message>
    <message>
        <source>only {label}</source>
        <translation>vetëm {label}</translation>
    </message>
    <message>
        <source>both</source>
        <comment>groups</comment>
        <translation>të dyja</translation>
    </message>
    <message>
        <source>neither</source>
        <comment>group</comment>
        <translation>asnjëra</translation>
    </message>
    <message>
        <source>The counts contradict each other.</source>
        <translation>Numrat kundërshtojnë njëri-tjetrin.</translation>
    </message>
    <message>
        <source>There are not enough counts to fill in the diagram.</source>
        <translation>Nuk ka mjaft numra për ta plotësuar diagramin.</translation>
    </message>
    <message>
        <source>There is nobody to pick, as every count is 0.</source>
        <translation>Nuk ka kë të zgjedhim, sepse të gjithë numrat janë 0.</translation>
    </message>
    <message>
        <source>Nobody meets this condition, so it cannot be given.</source>
        <translation>Askush nuk e plotëson këtë kusht, prandaj nuk mund të jepet.</translation>
    </message>
    <message>
        <source>Venn diagram</source>
        <translation>Diagrami i Venit</translation>
    </message>
    <message>
        <source>Independent?</source>
        <translation>Të pavarura?</translation>
    </message>
    <message>
        <source>A missing count of two groups</source>
        <translation>Numri që mungon te dy grupe</translation>
    </message>
    <message>
        <source>How many {do}?</source>
        <translation>Sa veta {do}?</translation>
    </message>
    <message>
        <source>How many are in this group: {group}?</source>
        <translation>Sa janë në këtë grup: {group}?</translation>
    </message>
    <message>
        <source>A chance from a Venn diagram</source>
        <translation>Probabiliteti nga diagrami i Venit</translation>
    </message>
    <message>
        <source>One is picked at random. What is the chance of this: {event}?</source>
        <translation>Zgjedhim rastësisht. Sa është probabiliteti për këtë: {event}?</translation>
    </message>
    <message>
        <source>We pick one at random. What is the chance of getting one of those who {do}?</source>
        <translation>Zgjedhim rastësisht njërin. Sa është probabiliteti të jetë nga ata që {do}?</translation>
    </message>
    <message>
        <source>We pick at random among those who {known}. What is the chance of getting one of those who {do}?</source>
        <translation>Zgjedhim rastësisht njërin nga ata që {known}. Sa është probabiliteti të jetë edhe ndër ata që {do}?</translation>
    </message>
    <message>
        <source>A: captures</source>
        <translation>A: kap</translation>
    </message>
    <message>
        <source>B: gets home</source>
        <translation>B: në shtëpi</translation>
    </message>
    <message>
        <source>Sort the six faces into the diagram.</source>
        <translation>Vendosini gjashtë faqet në diagram.</translation>
    </message>
    <message>
        <source>Capturing or getting home</source>
        <translation>Kapje ose hyrje në shtëpi</translation>
    </message>
    <message>
        <source>{player} is to roll. What is the chance of being able to capture or to get a piece home?</source>
        <translation>Hedh {player}. Sa është probabiliteti që të mund të kapë ose të futë një figurë në shtëpi?</translation>
    </message>
    <message>
        <source>Getting home, given a capture</source>
        <translation>Në shtëpi, kur dihet se kap</translation>
    </message>
    <message>
        <source>{player} has rolled, and can capture. What is the chance that the same roll could get a piece home?</source>
        <translation>{player} hodhi dhe mund të kapë. Sa është probabiliteti që e njëjta hedhje të mund të futë një figurë në shtëpi?</translation>
    </message>
    <message>
        <source>No face captures in this position.</source>
        <translation>Në këtë pozicion asnjë faqe nuk kap.</translation>
    </message>
    <message>
        <source>Type a whole number, such as 5.</source>
        <translation>Shkruani një numër të plotë, për shembull 5.</translation>
    </message>
    <message>
        <source>“{text}” is not a whole number of 0 or more.</source>
        <translation>“{text}” nuk është numër i plotë nga 0 e lart.</translation>
    </message>
    <message>
        <source>That chance needs a committee from two groups or more.</source>
        <translation>Për atë probabilitet duhet një komision nga dy ose më shumë grupe.</translation>
    </message>
    <message>
        <source>That chance needs a code in which symbols may repeat.</source>
        <translation>Për atë probabilitet duhet një kod ku shenjat mund të përsëriten.</translation>
    </message>
    <message>
        <source>Mean:</source>
        <comment>of the binomial</comment>
        <translation>Mesatarja:</translation>
    </message>
    <message>
        <source>Choose the places of the k successes, and multiply along the path</source>
        <translation>Zgjedhim vendet e k sukseseve dhe shumëzojmë përgjatë rrugës</translation>
    </message>
    <message>
        <source>Put the numbers in</source>
        <translation>Zëvendësojmë numrat</translation>
    </message>
    <message>
        <source>Take the opposite event from 1</source>
        <translation>Nga 1 zbresim ngjarjen e kundërt</translation>
    </message>
    <message>
        <source>Add the event’s bars</source>
        <translation>Mbledhim shtyllat e ngjarjes</translation>
    </message>
    <message>
        <source>The product rule: each choice goes with every other</source>
        <translation>Rregulla e prodhimit: çdo zgjedhje shkon me secilën tjetër</translation>
    </message>
    <message>
        <source>Combinations: the order does not matter, so divide by the k! orders</source>
        <translation>Kombinacione: renditja s’ka rëndësi, prandaj pjesëtojmë me k!</translation>
    </message>
    <message>
        <source>Variations with repetition: every place has all the choices</source>
        <translation>Variacione me përsëritje: çdo vend i ka të gjitha zgjedhjet</translation>
    </message>
    <message>
        <source>Permutations: each place has one choice fewer</source>
        <translation>Permutacione: çdo vend ka një zgjedhje më pak</translation>
    </message>
    <message>
        <source>Variations without repetition: each place has one choice fewer</source>
        <translation>Variacione pa përsëritje: çdo vend ka një zgjedhje më pak</translation>
    </message>
    <message>
        <source>Choices for each place</source>
        <translation>Zgjedhjet për çdo vend</translation>
    </message>
    <message>
        <source>Numbered from {first} to {last}</source>
        <translation>Me numra nga {first} deri në {last}</translation>
    </message>
    <message>
        <source>In all: {count}</source>
        <translation>Gjithsej: {count}</translation>
    </message>
    <message>
        <source>… and {count} more</source>
        <translation>… edhe {count}</translation>
    </message>
    <message>
        <source>Favourable outcomes</source>
        <translation>Rezultatet e favorshme</translation>
    </message>
    <message>
        <source>All outcomes, equally likely</source>
        <translation>Të gjitha rezultatet, njëlloj të mundshme</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>Numërimi</translation>
    </message>
    <message>
        <source>Committees, orders and codes</source>
        <translation>Komisione, renditje dhe kode</translation>
    </message>
    <message>
        <source>How many selections?</source>
        <translation>Sa përzgjedhje ka?</translation>
    </message>
    <message>
        <source>How many orders?</source>
        <translation>Sa renditje ka?</translation>
    </message>
    <message>
        <source>How many ways to choose?</source>
        <translation>Në sa mënyra mund të zgjidhet?</translation>
    </message>
    <message>
        <source>How many codes?</source>
        <translation>Sa kode ka?</translation>
    </message>
    <message>
        <source>We put {n} different books in a row on a shelf.</source>
        <translation>Në një raft rendisim {n} libra të ndryshëm.</translation>
    </message>
    <message>
        <source>{taken} of {size}</source>
        <translation>{taken} nga {size}</translation>
    </message>
    <message>
        <source>We choose {groups}. The order does not matter.</source>
        <translation>Zgjedhim {groups}. Renditja nuk ka rëndësi.</translation>
    </message>
    <message>
        <source>We put {groups} in order.</source>
        <translation>Rendisim {groups}.</translation>
    </message>
    <message>
        <source>We take one from each group: {groups}.</source>
        <translation>Marrim nga një prej çdo grupi: {groups}.</translation>
    </message>
    <message>
        <source>a random selection includes {first}</source>
        <translation>një përzgjedhje e rastësishme përmban {first}</translation>
    </message>
    <message>
        <source>a random pick begins with {first}</source>
        <translation>një zgjedhje e rastësishme fillon me {first}</translation>
    </message>
    <message>
        <source>For a code we choose symbols: {groups}. They may repeat.</source>
        <translation>Për një kod zgjedhim shenja: {groups}. Ato mund të përsëriten.</translation>
    </message>
    <message>
        <source>For a code we choose symbols: {groups}. None repeats.</source>
        <translation>Për një kod zgjedhim shenja: {groups}. Asnjëra nuk përsëritet.</translation>
    </message>
    <message>
        <source>we pick exactly {one}</source>
        <translation>një zgjedhje e rastësishme jep pikërisht {one}</translation>
    </message>
    <message>
        <source>a random code repeats no symbol</source>
        <translation>në një kod të rastësishëm nuk përsëritet asnjë shenjë</translation>
    </message>
    <message>
        <source>a random selection from all has exactly this many from each group</source>
        <translation>një përzgjedhje e rastësishme nga të gjithë ka pikërisht aq nga çdo grup</translation>
    </message>
    <message>
        <source>favourable</source>
        <comment>an outcome</comment>
        <translation>i favorshëm</translation>
    </message>
    <message>
        <source>not favourable</source>
        <translation>i pafavorshëm</translation>
    </message>
    <message>
        <source>A group has from {first} to {second} to choose from.</source>
        <translation>Në një grup mund të ketë nga {first} deri në {second}.</translation>
    </message>
    <message>
        <source>You cannot take {first} from {second}, as nothing is taken twice.</source>
        <translation>Nuk mund të merren {first} nga {second}, sepse asgjë nuk merret dy herë.</translation>
    </message>
    <message>
        <source>Take at least one.</source>
        <translation>Merrni të paktën një.</translation>
    </message>
    <message>
        <source>At most {first} can be taken in all.</source>
        <translation>Gjithsej mund të merren të shumtën {first}.</translation>
    </message>
    <message>
        <source>The count</source>
        <translation>Numërimi</translation>
    </message>
    <message>
        <source>The list</source>
        <translation>Lista</translation>
    </message>
    <message>
        <source>From count to chance</source>
        <translation>Nga numri te probabiliteti</translation>
    </message>
    <message>
        <source>pupils</source>
        <translation>nxënës</translation>
    </message>
    <message>
        <source>A team of {k} is chosen from {n} pupils.</source>
        <translation>Nga {n} nxënës zgjidhet një ekip me {k} anëtarë.</translation>
    </message>
    <message>
        <source>toppings</source>
        <translation>shtesa</translation>
    </message>
    <message>
        <source>A pizza gets {k} different toppings, out of {n} on the menu.</source>
        <translation>Për një picë zgjidhen {k} shtesa të ndryshme, nga {n} që ka menyja.</translation>
    </message>
    <message>
        <source>briefcases</source>
        <translation>valixhe</translation>
    </message>
    <message>
        <source>Of {n} closed briefcases, {k} are opened at once.</source>
        <translation>Nga {n} valixhe të mbyllura, {k} hapen njëherësh.</translation>
    </message>
    <message>
        <source>rolls</source>
        <translation>hedhje</translation>
    </message>
    <message>
        <source>Of {n} rolls of a die, {k} are picked to be the sixes.</source>
        <translation>Nga {n} hedhje të zarit zgjidhen {k} në të cilat do të bjerë gjashta.</translation>
    </message>
    <message>
        <source>girls</source>
        <translation>vajza</translation>
    </message>
    <message>
        <source>boys</source>
        <translation>djem</translation>
    </message>
    <message>
        <source>A committee has {k} of the {n} girls and {j} of the {m} boys.</source>
        <translation>Për një komision zgjedhim {k} nga {n} vajza dhe {j} nga {m} djem.</translation>
    </message>
    <message>
        <source>red balls</source>
        <translation>topa të kuq</translation>
    </message>
    <message>
        <source>blue balls</source>
        <translation>topa blu</translation>
    </message>
    <message>
        <source>From a bag we take {k} of the {n} red balls and {j} of the {m} blue ones, at once.</source>
        <translation>Nga një qese nxjerrim njëherësh {k} nga {n} topa të kuq dhe {j} nga {m} blu.</translation>
    </message>
    <message>
        <source>runners</source>
        <translation>vrapues</translation>
    </message>
    <message>
        <source>A race has {n} runners. The first {k} places are written down in order.</source>
        <translation>Në një garë ka {n} vrapues. {k} vendet e para shënohen me radhë.</translation>
    </message>
    <message>
        <source>books</source>
        <translation>libra</translation>
    </message>
    <message>
        <source>Of {n} different books, {k} are put in a row on a shelf.</source>
        <translation>Nga {n} libra të ndryshëm, {k} renditen në një raft.</translation>
    </message>
    <message>
        <source>digits</source>
        <translation>shifra</translation>
    </message>
    <message>
        <source>A lock has {k} wheels, each with {n} digits.</source>
        <translation>Një dry ka {k} rrotëza, secila me nga {n} shifra.</translation>
    </message>
    <message>
        <source>letters</source>
        <translation>shkronja</translation>
    </message>
    <message>
        <source>A password has {k} different letters, chosen from {n}.</source>
        <translation>Një fjalëkalim ka {k} shkronja të ndryshme, të zgjedhura nga {n}.</translation>
    </message>
    <message>
        <source>shirts</source>
        <translation>këmisha</translation>
    </message>
    <message>
        <source>trousers</source>
        <translation>pantallona</translation>
    </message>
    <message>
        <source>Luka wears one of his {n} shirts and one of his {m} pairs of trousers.</source>
        <translation>Luka vesh një nga {n} këmishat dhe një nga {m} palët e pantallonave.</translation>
    </message>
    <message>
        <source>soups</source>
        <translation>supa</translation>
    </message>
    <message>
        <source>main dishes</source>
        <translation>gjellë kryesore</translation>
    </message>
    <message>
        <source>desserts</source>
        <translation>ëmbëlsira</translation>
    </message>
    <message>
        <source>A lunch is one of {n} soups, one of {m} main dishes and one of {l} desserts.</source>
        <translation>Për drekë zgjidhet një nga {n} supa, një nga {m} gjellë kryesore dhe një nga {l} ëmbëlsira.</translation>
    </message>
    <message>
        <source>Repeated tries</source>
        <translation>Shumë përpjekje</translation>
    </message>
    <message>
        <source>3 heads in 5 tosses; 8 hits in 10 shots</source>
        <translation>3 stema në 5 hedhje; 8 të qëlluara nga 10</translation>
    </message>
    <message>
        <source>{counted} is exactly {count}</source>
        <translation>{counted} është saktësisht {count}</translation>
    </message>
    <message>
        <source>{counted} is at least {count}</source>
        <translation>{counted} është të paktën {count}</translation>
    </message>
    <message>
        <source>{counted} is at most {count}</source>
        <translation>{counted} është të shumtën {count}</translation>
    </message>
    <message>
        <source>{counted} is from {count} to {up_to}, inclusive</source>
        <translation>{counted} është nga {count} deri në {up_to}, përfshirë skajet</translation>
    </message>
    <message>
        <source>Successes ({success})</source>
        <translation>Sukseset ({success})</translation>
    </message>
    <message>
        <source>Successes</source>
        <translation>Sukseset</translation>
    </message>
    <message>
        <source>The number of tries goes from {first} to {second}.</source>
        <translation>Numri i përpjekjeve është nga {first} deri në {second}.</translation>
    </message>
    <message>
        <source>The chance must be more than 0 and less than 1, or every try ends the same way.</source>
        <translation>Probabiliteti duhet të jetë mbi 0 dhe nën 1, përndryshe çdo përpjekje mbaron njësoj.</translation>
    </message>
    <message>
        <source>There cannot be more successes than tries: {first} is more than {second}.</source>
        <translation>Nuk mund të ketë më shumë suksese se përpjekje: {first} është më shumë se {second}.</translation>
    </message>
    <message>
        <source>Type the smaller number first: {second}, then {first}.</source>
        <translation>Shkruani së pari numrin më të vogël: {second}, pastaj {first}.</translation>
    </message>
    <message>
        <source>The formula</source>
        <translation>Formula</translation>
    </message>
    <message>
        <source>A die is rolled {n} times. The chance of a six is {p}.</source>
        <translation>Zari hidhet {n} herë. Probabiliteti për gjashtë është {p}.</translation>
    </message>
    <message>
        <source>a six</source>
        <translation>gjashtë</translation>
    </message>
    <message>
        <source>the number of sixes</source>
        <translation>numri i gjashtave</translation>
    </message>
    <message>
        <source>The distribution</source>
        <translation>Shpërndarja binomiale</translation>
    </message>
    <message>
        <source>A biased coin is tossed {n} times. The chance of heads is {p}.</source>
        <translation>Një monedhë e shtrembër hidhet {n} herë. Probabiliteti për stemë është {p}.</translation>
    </message>
    <message>
        <source>the number of heads</source>
        <translation>numri i stemave</translation>
    </message>
    <message>
        <source>Ana takes {n} free throws. She scores each with a chance of {p}.</source>
        <translation>Ana bën {n} gjuajtje të lira. Secilën e shënon me probabilitet {p}.</translation>
    </message>
    <message>
        <source>a basket</source>
        <translation>kosh</translation>
    </message>
    <message>
        <source>the number of baskets</source>
        <translation>numri i koshave</translation>
    </message>
    <message>
        <source>We sow {n} seeds. Each sprouts with a chance of {p}.</source>
        <translation>Mbjellim {n} fara. Secila mbin me probabilitet {p}.</translation>
    </message>
    <message>
        <source>a sprout</source>
        <translation>farë e mbirë</translation>
    </message>
    <message>
        <source>the number of sprouts</source>
        <translation>numri i farave të mbira</translation>
    </message>
    <message>
        <source>Arben guesses at {n} questions. Each guess is right with a chance of {p}.</source>
        <translation>Arbeni u përgjigjet {n} pyetjeve me hamendje. Çdo përgjigje është e saktë me probabilitet {p}.</translation>
    </message>
    <message>
        <source>a right answer</source>
        <translation>përgjigje e saktë</translation>
    </message>
    <message>
        <source>the number of right answers</source>
        <translation>numri i përgjigjeve të sakta</translation>
    </message>
    <message>
        <source>Independent tries: {n}. The chance of a success in each is {p}.</source>
        <translation>Përpjekje të pavarura: {n}. Probabiliteti i suksesit në secilën është {p}.</translation>
    </message>
    <message>
        <source>Independent tries: {n}. The chance of “{success}” in each is {p}.</source>
        <translation>Përpjekje të pavarura: {n}. Probabiliteti për “{success}” në secilën është {p}.</translation>
    </message>
    <message>
        <source>the number of successes</source>
        <translation>numri i sukseseve</translation>
    </message>
    <message>
        <source>Number of possibilities</source>
        <translation>Numri i mundësive</translation>
    </message>
    <message>
        <source>How many different possibilities are there?</source>
        <translation>Sa mundësi të ndryshme ka?</translation>
    </message>
    <message>
        <source>Chance by counting</source>
        <translation>Probabiliteti me numërim</translation>
    </message>
    <message>
        <source>If that is done at random, what is the chance that a given one is chosen?</source>
        <translation>Nëse zgjidhet rastësisht, sa është probabiliteti që të zgjidhet një i caktuar më parë?</translation>
    </message>
    <message>
        <source>What is the chance of guessing the result in one try?</source>
        <translation>Sa është probabiliteti që rezultati të qëllohet herën e parë?</translation>
    </message>
    <message>
        <source>If that is done at random, what is the chance that a given one is first?</source>
        <translation>Nëse zgjidhet rastësisht, sa është probabiliteti që i pari të jetë një i caktuar më parë?</translation>
    </message>
    <message>
        <source>If the code is random, what is the chance that no symbol repeats?</source>
        <translation>Nëse kodi është i rastësishëm, sa është probabiliteti të mos përsëritet asnjë shenjë?</translation>
    </message>
    <message>
        <source>What is the chance of exactly this mix, if we draw at random from all together?</source>
        <translation>Sa është probabiliteti për pikërisht këtë përbërje, nëse zgjidhet rastësisht nga të gjithë bashkë?</translation>
    </message>
    <message>
        <source>Binomial chance</source>
        <translation>Probabiliteti binomial</translation>
    </message>
    <message>
        <source>What is the chance that {event}?</source>
        <comment>a number of successes</comment>
        <translation>Sa është probabiliteti i ngjarjes: {event}?</translation>
    </message>
    <message>
        <source>Mean number of successes</source>
        <translation>Numri mesatar i sukseseve</translation>
    </message>
    <message>
        <source>What is {counted} on average?</source>
        <translation>Sa është mesatarisht {counted}?</translation>
    </message>
    <message>
        <source>The banker knows where it is, and opens an empty one of the other two.</source>
        <translation>Bankieri e di ku është, dhe nga dy të tjerat hap një të zbrazët.</translation>
    </message>
    <message>
        <source>The banker does not know where it is, and opens one of the other two.</source>
        <translation>Bankieri nuk e di ku është, dhe hap njërën nga dy të tjerat.</translation>
    </message>
    <message>
        <source>One of three briefcases holds a prize, and we choose one.</source>
        <translation>Në njërën nga tri valixhet ka një çmim, dhe ne zgjedhim një.</translation>
    </message>
    <message>
        <source>We may then stay with ours, or swap.</source>
        <translation>Pastaj mund ta mbajmë tonën ose ta ndërrojmë.</translation>
    </message>
    <message>
        <source>swapping wins</source>
        <translation>ndërrimi fiton</translation>
    </message>
    <message>
        <source>the opened briefcase is empty</source>
        <translation>valixhja e hapur është e zbrazët</translation>
    </message>
    <message>
        <source>staying wins</source>
        <translation>mbajtja fiton</translation>
    </message>
    <message>
        <source>the prize is opened</source>
        <translation>hapet çmimi</translation>
    </message>
    <message>
        <source>We chose {chosen}, the banker opened {opened}, and the prize was in {prize}.</source>
        <translation>Zgjodhëm valixhen {chosen}, bankieri hapi valixhen {opened}, dhe çmimi ishte në valixhen {prize}.</translation>
    </message>
    <message>
        <source>Case by case</source>
        <translation>Rast pas rasti</translation>
    </message>
    <message>
        <source>If we stay</source>
        <translation>Nëse e mbajmë</translation>
    </message>
    <message>
        <source>The banker opens</source>
        <translation>Bankieri hap</translation>
    </message>
    <message>
        <source>If we swap</source>
        <translation>Nëse e ndërrojmë</translation>
    </message>
    <message>
        <source>Prize in {prize}, the banker opens {opened}: {result}</source>
        <translation>Çmimi është në {prize}, bankieri hap {opened}: {result}</translation>
    </message>
    <message>
        <source>Where the prize is</source>
        <translation>Ku është çmimi</translation>
    </message>
    <message>
        <source>We choose briefcase 1. These cases are equally likely.</source>
        <translation>Zgjedhim valixhen 1. Këto raste janë njëlloj të mundshme.</translation>
    </message>
    <message>
        <source>{first} or {second}</source>
        <translation>{first} ose {second}</translation>
    </message>
    <message>
        <source>ill</source>
        <translation>i sëmurë</translation>
    </message>
    <message>
        <source>healthy</source>
        <translation>i shëndoshë</translation>
    </message>
    <message>
        <source>positive</source>
        <comment>a medical test</comment>
        <translation>pozitiv</translation>
    </message>
    <message>
        <source>negative</source>
        <comment>a medical test</comment>
        <translation>negativ</translation>
    </message>
    <message>
        <source>spam</source>
        <translation>spam</translation>
    </message>
    <message>
        <source>not spam</source>
        <translation>jo spam</translation>
    </message>
    <message>
        <source>blocked</source>
        <comment>a message</comment>
        <translation>i bllokuar</translation>
    </message>
    <message>
        <source>delivered</source>
        <comment>a message</comment>
        <translation>i dorëzuar</translation>
    </message>
    <message>
        <source>faulty</source>
        <comment>a phone</comment>
        <translation>me defekt</translation>
    </message>
    <message>
        <source>working</source>
        <comment>a phone</comment>
        <translation>në rregull</translation>
    </message>
    <message>
        <source>rejected</source>
        <comment>a phone</comment>
        <translation>i refuzuar</translation>
    </message>
    <message>
        <source>passed</source>
        <comment>a phone</comment>
        <translation>i pranuar</translation>
    </message>
    <message>
        <source>the largest</source>
        <comment>amount</comment>
        <translation>më e madhja</translation>
    </message>
    <message>
        <source>a smaller one</source>
        <comment>amount</comment>
        <translation>një më e vogël</translation>
    </message>
    <message>
        <source>beep</source>
        <translation>sinjal</translation>
    </message>
    <message>
        <source>no beep</source>
        <translation>pa sinjal</translation>
    </message>
    <message>
        <source>A medical test</source>
        <translation>Një test mjekësor</translation>
    </message>
    <message>
        <source>An illness affects {rate} of people. A test is positive for {found} of ill people, and for {false} of healthy people.</source>
        <translation>Një sëmundje prek {rate} të njerëzve. Testi del pozitiv te {found} e të sëmurëve dhe te {false} e të shëndoshëve.</translation>
    </message>
    <message>
        <source>{count} people are tested. How many positive tests do you expect?</source>
        <translation>Testohen {count} veta. Sa teste pozitive priten?</translation>
    </message>
    <message>
        <source>the person is ill</source>
        <translation>personi është i sëmurë</translation>
    </message>
    <message>
        <source>the person is healthy</source>
        <translation>personi është i shëndoshë</translation>
    </message>
    <message>
        <source>the test is positive</source>
        <translation>testi është pozitiv</translation>
    </message>
    <message>
        <source>the test is negative</source>
        <translation>testi është negativ</translation>
    </message>
    <message>
        <source>A spam filter</source>
        <translation>Një filtër spami</translation>
    </message>
    <message>
        <source>Spam makes up {rate} of all messages. A filter blocks {found} of the spam, and {false} of the other messages.</source>
        <translation>Spami përbën {rate} të të gjitha mesazheve. Filtri bllokon {found} të spamit dhe {false} të mesazheve të tjera.</translation>
    </message>
    <message>
        <source>{count} messages arrive. How many do you expect the filter to block?</source>
        <translation>Vijnë {count} mesazhe. Sa prej tyre pritet t’i bllokojë filtri?</translation>
    </message>
    <message>
        <source>the message is spam</source>
        <translation>mesazhi është spam</translation>
    </message>
    <message>
        <source>the message is not spam</source>
        <translation>mesazhi nuk është spam</translation>
    </message>
    <message>
        <source>the message is blocked</source>
        <translation>mesazhi është bllokuar</translation>
    </message>
    <message>
        <source>the message is delivered</source>
        <translation>mesazhi është dorëzuar</translation>
    </message>
    <message>
        <source>A check in a factory</source>
        <translation>Kontroll në fabrikë</translation>
    </message>
    <message>
        <source>In a factory {rate} of the phones are faulty. A check rejects {found} of the faulty phones, and {false} of those that work.</source>
        <translation>Në një fabrikë {rate} e telefonave kanë defekt. Kontrolli refuzon {found} të atyre me defekt dhe {false} të atyre që janë në rregull.</translation>
    </message>
    <message>
        <source>{count} phones are checked. How many do you expect to be rejected?</source>
        <translation>Kontrollohen {count} telefona. Sa prej tyre pritet të refuzohen?</translation>
    </message>
    <message>
        <source>the phone is faulty</source>
        <translation>telefoni ka defekt</translation>
    </message>
    <message>
        <source>the phone works</source>
        <translation>telefoni është në rregull</translation>
    </message>
    <message>
        <source>the phone is rejected</source>
        <translation>telefoni është refuzuar</translation>
    </message>
    <message>
        <source>the phone passes the check</source>
        <translation>telefoni e ka kaluar kontrollin</translation>
    </message>
    <message>
        <source>A briefcase scanner</source>
        <translation>Një skaner valixhesh</translation>
    </message>
    <message>
        <source>The scanner beeps in {found} of its scans of the largest amount left, and in {false} of its scans of any other.</source>
        <translation>Skaneri jep sinjal te vlera më e madhe e mbetur në {found} të rasteve, e te çdo tjetër në {false}.</translation>
    </message>
    <message>
        <source>Start from {count} games.</source>
        <translation>Nisemi nga {count} lojëra.</translation>
    </message>
    <message>
        <source>we hold the largest amount</source>
        <translation>kemi vlerën më të madhe</translation>
    </message>
    <message>
        <source>we hold a smaller amount</source>
        <translation>kemi një vlerë më të vogël</translation>
    </message>
    <message>
        <source>the scanner beeps</source>
        <translation>skaneri jep sinjal</translation>
    </message>
    <message>
        <source>the scanner is silent</source>
        <translation>skaneri nuk jep sinjal</translation>
    </message>
    <message>
        <source>A tree of stages</source>
        <translation>Pemë me etapa</translation>
    </message>
    <message>
        <source>A test with false alarms; a draw that picks the bag</source>
        <translation>Test me alarme të rreme; së pari zgjidhet qesja</translation>
    </message>
    <message>
        <source>Each outcome of stage {first} needs a name.</source>
        <translation>Çdo rezultat i etapës {first} duhet të ketë emër.</translation>
    </message>
    <message>
        <source>Two outcomes of stage {first} have the same name.</source>
        <translation>Dy rezultate të etapës {first} kanë të njëjtin emër.</translation>
    </message>
    <message>
        <source>What is given cannot happen with these chances.</source>
        <translation>Me këto probabilitete kushti nuk mund të plotësohet.</translation>
    </message>
    <message>
        <source>Out of {count}</source>
        <translation>Nga {count}</translation>
    </message>
    <message>
        <source>Tree of chances</source>
        <translation>Pema e probabiliteteve</translation>
    </message>
    <message>
        <source>The tree reversed</source>
        <translation>Pema e kthyer mbrapsht</translation>
    </message>
    <message>
        <source>After “{path}”</source>
        <translation>Pas “{path}”</translation>
    </message>
    <message>
        <source>{fork}: the chances add up to {sum}, and not to {whole}.</source>
        <translation>{fork}: shuma e probabiliteteve është {sum}, e jo {whole}.</translation>
    </message>
    <message>
        <source>stage {number} gives “{name}”</source>
        <translation>etapa {number} jep “{name}”</translation>
    </message>
    <message>
        <source>the path is “{path}”</source>
        <translation>rruga është “{path}”</translation>
    </message>
    <message>
        <source>at least one stage gives “{name}”</source>
        <translation>të paktën një etapë jep “{name}”</translation>
    </message>
    <message>
        <source>exactly one stage gives “{name}”</source>
        <translation>saktësisht një etapë jep “{name}”</translation>
    </message>
    <message>
        <source>at least two stages give “{name}”</source>
        <translation>të paktën dy etapa japin “{name}”</translation>
    </message>
    <message>
        <source>exactly two stages give “{name}”</source>
        <translation>saktësisht dy etapa japin “{name}”</translation>
    </message>
    <message>
        <source>all stages give the same</source>
        <translation>të gjitha etapat japin të njëjtën gjë</translation>
    </message>
    <message>
        <source>no two stages give the same</source>
        <translation>çdo etapë jep diçka tjetër</translation>
    </message>
    <message>
        <source>All the closed briefcases hold the same amount.</source>
        <translation>Të gjitha valixhet e mbyllura kanë të njëjtën vlerë.</translation>
    </message>
    <message>
        <source>How often the scanner beeps</source>
        <translation>Sa shpesh jep sinjal skaneri</translation>
    </message>
    <message>
        <source>We scan our briefcase for the largest amount in many such games. In how many does it beep?</source>
        <translation>Në shumë lojëra të tilla e kërkojmë me skaner vlerën më të madhe në valixhen tonë. Në sa prej tyre jep sinjal?</translation>
    </message>
    <message>
        <source>The chance after a beep</source>
        <translation>Probabiliteti pas sinjalit</translation>
    </message>
    <message>
        <source>The scanner beeps at our briefcase. What is the chance that it holds the largest amount?</source>
        <translation>Skaneri jep sinjal te valixhja jonë. Sa është probabiliteti që ajo të ketë vlerën më të madhe?</translation>
    </message>
    <message>
        <source>How many raise the alarm</source>
        <translation>Sa alarme ka</translation>
    </message>
    <message>
        <source>In how many of {count} cases do you expect that {condition}?</source>
        <translation>Në sa nga {count} raste pritet të dalë se {condition}?</translation>
    </message>
    <message>
        <source>We know that {condition}. What is the chance that {first}?</source>
        <translation>Dihet se {condition}. Sa është probabiliteti se {first}?</translation>
    </message>
    <message>
        <source>up to 4 players</source>
        <translation>deri në katër</translation>
    </message>
    <message>
        <source>{game} (with help)</source>
        <translation>{game} (me ndihmë)</translation>
    </message>
    <message>
        <source>Played with help: no trophies</source>
        <translation>Lojë me ndihmë: pa trofe</translation>
    </message>
    <message>
        <source>The dice roll by themselves. Tap to skip.</source>
        <translation>Zaret hidhen vetë. Prekni për ta kaluar.</translation>
    </message>
    <message>
        <source>Practice: {title}</source>
        <translation>Ushtrime: {title}</translation>
    </message>
    <message>
        <source>Level 2: a step further</source>
        <translation>Niveli 2: një hap më tej</translation>
    </message>
    <message>
        <source>Level 3: a challenge</source>
        <translation>Niveli 3: sfidë</translation>
    </message>
    <message>
        <source>Level 1: warm-up</source>
        <translation>Niveli 1: për fillim</translation>
    </message>
    <message>
        <source>Test: {title}</source>
        <translation>Test: {title}</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Marks in all: {total}. Where there is working, it earns all but one of a question’s marks.</source>
        <translation>Pikë gjithsej: {total}. Ku ka zgjidhje me hapa, ajo sjell të gjitha pikët e detyrës përveç njërës.</translation>
    </message>
    <message>
        <source>Show your working: it earns marks too.</source>
        <translation>Shkruani edhe zgjidhjen: ajo sjell pikë.</translation>
    </message>
    <message>
        <source>Sheet no. {seed}</source>
        <translation>Fleta nr. {seed}</translation>
    </message>
    <message>
        <source>Marks:</source>
        <comment>earned in a test</comment>
        <translation>Pikët:</translation>
    </message>
    <message>
        <source>The rolls of our game. The longest streak without a six: {count}.</source>
        <translation>Hedhjet e lojës sonë. Vargu më i gjatë pa gjashtë: {count}.</translation>
    </message>
    <message>
        <source>Copy anything missing from the blackboard.</source>
        <translation>Atë që mungon merreni nga dërrasa.</translation>
    </message>
</context>
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Igroteka</source>
        <translation>Rreth Igrotekës</translation>
    </message>
    <message>
        <source>Igroteka</source>
        <translation>Igroteka</translation>
    </message>
    <message>
        <source>Two games for families, and for lessons on chance. Free software, made with Qt. It never uses the network.</source>
        <translation>Dy lojëra për familjen dhe për mësimet e probabilitetit. Softuer i lirë, i ndërtuar me Qt. Nuk e përdor kurrë rrjetin.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licencat</translation>
    </message>
</context>
<context>
    <name>AbsentDialog</name>
    <message>
        <source>Who is absent</source>
        <translation>Kush mungon</translation>
    </message>
    <message>
        <source>&amp;All are present</source>
        <translation>&amp;Të gjithë janë këtu</translation>
    </message>
</context>
<context>
    <name>ApparatusPage</name>
    <message>
        <source>Add</source>
        <translation>Shto</translation>
    </message>
    <message>
        <source>In the trial</source>
        <translation>Në provë</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Hiq</translation>
    </message>
    <message>
        <source>Remove from the trial</source>
        <translation>Hiq nga prova</translation>
    </message>
    <message>
        <source>All equal</source>
        <translation>Barazo</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Shfaq</translation>
    </message>
    <message>
        <source>Show the weights</source>
        <translation>Shfaq peshat</translation>
    </message>
</context>
<context>
    <name>AudienceWindow</name>
    <message>
        <source>Igroteka: class view</source>
        <translation>Igroteka: nxënësit</translation>
    </message>
    <message>
        <source>Class view</source>
        <translation>Pamja e nxënësve</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>Loja</translation>
    </message>
</context>
<context>
    <name>BirthdaysForm</name>
    <message>
        <source>&amp;Pupils in the class</source>
        <translation>&amp;Nxënës në paralele</translation>
    </message>
</context>
<context>
    <name>BlackboardPage</name>
    <message>
        <source>The blackboard</source>
        <translation>Dërrasa</translation>
    </message>
    <message>
        <source>For the teacher</source>
        <translation>Për mësimdhënësin</translation>
    </message>
</context>
<context>
    <name>ChartView</name>
    <message>
        <source>Close</source>
        <translation>Mbyll</translation>
    </message>
</context>
<context>
    <name>ClassDialog</name>
    <message>
        <source>Class</source>
        <translation>Paralelja</translation>
    </message>
    <message>
        <source>C&amp;lass</source>
        <translation>&amp;Paralelja</translation>
    </message>
    <message>
        <source>Its name, such as VII-b</source>
        <translation>Emri, për shembull VII-b</translation>
    </message>
    <message>
        <source>&amp;Teams</source>
        <translation>&amp;Ekipet</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Ekipet</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Nxënësit</translation>
    </message>
    <message>
        <source>One name per line</source>
        <translation>Një emër për rresht</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Ngjit</translation>
    </message>
    <message>
        <source>From a &amp;file…</source>
        <translation>Nga &amp;skedari…</translation>
    </message>
    <message>
        <source>Type the names, paste them, or read them from a workbook or a text file. Numbers, headings and other columns are left out.</source>
        <translation>Shkruani emrat, ngjitini ose merrini nga një skedar Excel a teksti. Numrat rendorë, titujt dhe kolonat e tjera lihen jashtë.</translation>
    </message>
</context>
<context>
    <name>ClassesDialog</name>
    <message>
        <source>Classes</source>
        <translation>Paralelet</translation>
    </message>
    <message>
        <source>&amp;New class…</source>
        <translation>&amp;Paralele e re…</translation>
    </message>
    <message>
        <source>No classes yet. Make one from a list of names, so every pupil can take part.</source>
        <translation>Ende nuk ka paralele. Krijoni një nga një listë emrash, që çdo nxënës të marrë pjesë në mësim.</translation>
    </message>
    <message>
        <source>Class &amp;page…</source>
        <translation>&amp;Kush e ka kuptuar…</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>&amp;Ndrysho…</translation>
    </message>
    <message>
        <source>&amp;Teams…</source>
        <translation>E&amp;kipet…</translation>
    </message>
    <message>
        <source>Who is &amp;absent…</source>
        <translation>Kush &amp;mungon…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Fshi…</translation>
    </message>
    <message>
        <source>Pupils’ names stay on this computer.</source>
        <translation>Emrat e nxënësve mbeten në këtë kompjuter.</translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>Time used</source>
        <translation>Koha e kaluar</translation>
    </message>
    <message>
        <source>For the teacher</source>
        <translation>Për mësimdhënësin</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>Koha</translation>
    </message>
    <message>
        <source>Pick a pupil</source>
        <translation>Thirr dikë</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Pikët</translation>
    </message>
    <message>
        <source>Who is here</source>
        <translation>Kush është këtu</translation>
    </message>
</context>
<context>
    <name>ControlBar</name>
    <message>
        <source>Leave</source>
        <translation>Dil</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Kreu</translation>
    </message>
    <message>
        <source>Lab</source>
        <translation>Lab.</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>Errëso</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Zhbëj</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Tjetra</translation>
    </message>
</context>
<context>
    <name>CountingForm</name>
    <message>
        <source>We count</source>
        <translation>Numërojmë</translation>
    </message>
    <message>
        <source>Committees: the order does not matter</source>
        <translation>Komisione: renditja nuk ka rëndësi</translation>
    </message>
    <message>
        <source>Orders: of all, or of some</source>
        <translation>Renditje: të të gjithëve ose të disave</translation>
    </message>
    <message>
        <source>Codes with repeats</source>
        <translation>Kode me përsëritje</translation>
    </message>
    <message>
        <source>Codes without repeats</source>
        <translation>Kode pa përsëritje</translation>
    </message>
    <message>
        <source>One choice from each group</source>
        <translation>Nga një zgjedhje prej çdo grupi</translation>
    </message>
    <message>
        <source>Name of the group</source>
        <translation>Emri i grupit</translation>
    </message>
    <message>
        <source>There are</source>
        <translation>Gjithsej</translation>
    </message>
    <message>
        <source>We take</source>
        <translation>Marrim</translation>
    </message>
    <message>
        <source>Chance of</source>
        <translation>Probabiliteti që</translation>
    </message>
    <message>
        <source>one particular pick</source>
        <translation>të dalë një zgjedhje e dhënë</translation>
    </message>
    <message>
        <source>number 1 being chosen, or coming first</source>
        <translation>nr. 1 të zgjidhet, ose të jetë i pari</translation>
    </message>
    <message>
        <source>a code without repeats</source>
        <translation>kodi të mos përsërisë asnjë shenjë</translation>
    </message>
    <message>
        <source>exactly this many from each group, if all are mixed</source>
        <translation>të dalin aq nga çdo grup, nëse përzihen</translation>
    </message>
</context>
<context>
    <name>DealBoardDialog</name>
    <message>
        <source>Your own board</source>
        <translation>Paneli juaj</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Emri</translation>
    </message>
    <message>
        <source>My board</source>
        <translation>Paneli im</translation>
    </message>
    <message>
        <source>C&amp;hores</source>
        <translation>Punë &amp;shtëpie</translation>
    </message>
    <message>
        <source>With &amp;amounts</source>
        <translation>Me &amp;vlera</translation>
    </message>
    <message>
        <source>&amp;More</source>
        <translation>&amp;Më shumë</translation>
    </message>
    <message>
        <source>&amp;Currency or unit</source>
        <translation>&amp;Valuta ose njësia</translation>
    </message>
    <message>
        <source>&amp;Import a file…</source>
        <translation>&amp;Importo skedar…</translation>
    </message>
    <message>
        <source>&amp;Paste a list</source>
        <translation>&amp;Ngjit një listë</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Fshi</translation>
    </message>
    <message>
        <source>Opened in each &amp;round</source>
        <translation>Valixhe për &amp;raund</translation>
    </message>
    <message>
        <source>Final &amp;swap</source>
        <translation>N&amp;dërrimi në fund</translation>
    </message>
</context>
<context>
    <name>DealFiguresPanel</name>
    <message>
        <source>Figures</source>
        <translation>Treguesit</translation>
    </message>
    <message>
        <source>Click a figure to show it to the class.</source>
        <translation>Klikoni një tregues që ta shohin nxënësit.</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>Këshillë</translation>
    </message>
    <message>
        <source>Attitude to risk</source>
        <translation>Qëndrimi ndaj rrezikut</translation>
    </message>
    <message>
        <source>Save for Excel…</source>
        <translation>Ruaj për Excel…</translation>
    </message>
    <message>
        <source>Show the next figure</source>
        <translation>Shfaq treguesin tjetër</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Zbulo</translation>
    </message>
    <message>
        <source>Put the figure away</source>
        <translation>Largo treguesin</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Grafiku</translation>
    </message>
</context>
<context>
    <name>DealPrizeRow</name>
    <message>
        <source>Amount</source>
        <translation>Vlera</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Çoje lart</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Çoje poshtë</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Hiq</translation>
    </message>
</context>
<context>
    <name>DealSetupDialog</name>
    <message>
        <source>New game of All or Something</source>
        <translation>Lojë e re “Gjithçka ose diçka”</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Paralelja</translation>
    </message>
    <message>
        <source>Fewer players</source>
        <translation>Më pak lojtarë</translation>
    </message>
    <message>
        <source>How the class plays</source>
        <translation>Si luan paralelja</translation>
    </message>
    <message>
        <source>More players</source>
        <translation>Më shumë lojtarë</translation>
    </message>
    <message>
        <source>My boards</source>
        <translation>Panelet e mia</translation>
    </message>
    <message>
        <source>My &amp;prizes…</source>
        <translation>Çmime&amp;t e mia…</translation>
    </message>
    <message>
        <source>All decide at &amp;once</source>
        <translation>Vendosin n&amp;jëherësh</translation>
    </message>
    <message>
        <source>Denars</source>
        <translation>Denarë</translation>
    </message>
    <message>
        <source>Number of players</source>
        <translation>Numri i lojtarëve</translation>
    </message>
    <message>
        <source>Dollars</source>
        <translation>Dollarë</translation>
    </message>
    <message>
        <source>Pounds</source>
        <translation>Sterlina</translation>
    </message>
    <message>
        <source>Short game</source>
        <translation>Lojë e shkurtër</translation>
    </message>
    <message>
        <source>Treats</source>
        <translation>Dhurata</translation>
    </message>
    <message>
        <source>Chores</source>
        <translation>Punë</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>&amp;Ndrysho…</translation>
    </message>
    <message>
        <source>Final &amp;swap</source>
        <translation>N&amp;dërrimi në fund</translation>
    </message>
    <message>
        <source>The game in progress is kept under Recent games.</source>
        <translation>Loja e nisur ruhet te “Lojërat e fundit”.</translation>
    </message>
</context>
<context>
    <name>DemoBar</name>
    <message>
        <source>Demo</source>
        <translation>Demo</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Hapi tjetër</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Shpejtësia</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pauzë</translation>
    </message>
    <message>
        <source>Faster demo</source>
        <translation>Demo më e shpejtë</translation>
    </message>
    <message>
        <source>Slower demo</source>
        <translation>Demo më e ngadaltë</translation>
    </message>
</context>
<context>
    <name>EventEditor</name>
    <message>
        <source>What to look at</source>
        <translation>Çfarë vëzhgojmë</translation>
    </message>
    <message>
        <source>Relation</source>
        <translation>Relacioni</translation>
    </message>
</context>
<context>
    <name>EventPage</name>
    <message>
        <source>What do we look at, and what should happen?</source>
        <translation>Çfarë vëzhgojmë dhe çfarë duhet të ndodhë?</translation>
    </message>
    <message>
        <source>One event</source>
        <translation>Një ngjarje</translation>
    </message>
    <message>
        <source>A second event</source>
        <translation>Ngjarje e dytë</translation>
    </message>
    <message>
        <source>A condition</source>
        <translation>Një kusht</translation>
    </message>
    <message>
        <source>Compare it in a two-way table with this event:</source>
        <translation>Krahasojeni në tabelë me dy hyrje me ngjarjen:</translation>
    </message>
    <message>
        <source>Count only the trials in which:</source>
        <translation>Numërohen vetëm provat ku:</translation>
    </message>
</context>
<context>
    <name>GameCard</name>
    <message>
        <source>Continue</source>
        <translation>Vazhdo</translation>
    </message>
</context>
<context>
    <name>GamePage</name>
    <message>
        <source>The game</source>
        <translation>Loja</translation>
    </message>
    <message>
        <source>Moves and figures</source>
        <translation>Lëvizjet dhe treguesit</translation>
    </message>
</context>
<context>
    <name>HomePage</name>
    <message>
        <source>Home page: choose a game</source>
        <translation>Kreu: zgjidhni një lojë</translation>
    </message>
    <message>
        <source>Igroteka</source>
        <translation>Igroteka</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>Klasa</translation>
    </message>
    <message>
        <source>Lessons on chance, the lab, classes and results</source>
        <translation>Mësime për probabilitetin, laboratori, paralelet dhe rezultatet</translation>
    </message>
    <message>
        <source>Puzzles and trophies</source>
        <translation>Enigma dhe trofe</translation>
    </message>
    <message>
        <source>Your puzzles, trophies and wins</source>
        <translation>Enigmat, trofetë dhe fitoret</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Cilësimet</translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Say what each column holds, and untick the rows that you do not want.</source>
        <translation>Tregoni çfarë ka çdo kolonë dhe hiqni shenjën nga rreshtat që nuk i doni.</translation>
    </message>
    <message>
        <source>&amp;Letters</source>
        <translation>Shk&amp;ronjat</translation>
    </message>
    <message>
        <source>Rows of the list</source>
        <translation>Rreshtat e listës</translation>
    </message>
</context>
<context>
    <name>KeysDialog</name>
    <message>
        <source>Keys</source>
        <translation>Tastet</translation>
    </message>
</context>
<context>
    <name>LabPage</name>
    <message>
        <source>The blackboard</source>
        <translation>Dërrasa</translation>
    </message>
    <message>
        <source>For the teacher</source>
        <translation>Për mësimdhënësin</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galeria</translation>
    </message>
    <message>
        <source>Show the next explanation</source>
        <translation>Shfaq shpjegimin tjetër</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Zbulo</translation>
    </message>
</context>
<context>
    <name>LessonDialog</name>
    <message>
        <source>Prepare a lesson</source>
        <translation>Përgatit një mësim</translation>
    </message>
    <message>
        <source>&amp;1  The lesson</source>
        <translation>&amp;1  Mësimi</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Titulli</translation>
    </message>
    <message>
        <source>T&amp;opic</source>
        <translation>T&amp;ema</translation>
    </message>
    <message>
        <source>The same as the title</source>
        <translation>E njëjtë me titullin</translation>
    </message>
    <message>
        <source>&amp;Aim</source>
        <translation>&amp;Qëllimi</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Sipas dëshirës</translation>
    </message>
    <message>
        <source>A&amp;ges from</source>
        <translation>&amp;Mosha nga</translation>
    </message>
    <message>
        <source>to</source>
        <translation>deri</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>Pane&amp;li</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>I &amp;ri…</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>&amp;Ndrysho…</translation>
    </message>
    <message>
        <source>Banke&amp;r</source>
        <translation>Ban&amp;kieri</translation>
    </message>
    <message>
        <source>C&amp;lass</source>
        <translation>&amp;Paralelja</translation>
    </message>
    <message>
        <source>The class stays on this computer. A file for a colleague holds no class and no pupil’s name.</source>
        <translation>Paralelja mbetet në këtë kompjuter. Skedari për kolegun nuk përmban as paralelen, as emra nxënësish.</translation>
    </message>
    <message>
        <source>&amp;2  Its steps</source>
        <translation>&amp;2  Hapat</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Hapat</translation>
    </message>
    <message>
        <source>&amp;Add…</source>
        <translation>&amp;Shto…</translation>
    </message>
    <message>
        <source>Move the step up</source>
        <translation>Çoje hapin lart</translation>
    </message>
    <message>
        <source>Move the step down</source>
        <translation>Çoje hapin poshtë</translation>
    </message>
    <message>
        <source>Remove the step</source>
        <translation>Hiq hapin</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minuta</translation>
    </message>
    <message>
        <source>&amp;Save for a colleague…</source>
        <translation>Ruaj për kole&amp;gun…</translation>
    </message>
</context>
<context>
    <name>LudoAdvantagesDialog</name>
    <message>
        <source>Head start and helper</source>
        <translation>Përparësi dhe ndihmës</translation>
    </message>
    <message>
        <source>Pieces already at home</source>
        <translation>Figura që janë tashmë në shtëpi</translation>
    </message>
    <message>
        <source>Helper</source>
        <translation>Ndihmës</translation>
    </message>
    <message>
        <source>The helper points at the best move. With a head start or the helper, you cannot earn the hardest trophies.</source>
        <translation>Ndihmësi tregon lëvizjen më të mirë. Me përparësi ose me ndihmës nuk fitohen trofetë më të vështirë.</translation>
    </message>
</context>
<context>
    <name>LudoChancePanel</name>
    <message>
        <source>Chance</source>
        <translation>Gjasat</translation>
    </message>
    <message>
        <source>Each player’s rolls</source>
        <translation>Hedhjet e secilit lojtar</translation>
    </message>
    <message>
        <source>Show all rolls</source>
        <translation>Shfaq të gjitha hedhjet</translation>
    </message>
    <message>
        <source>Rolls</source>
        <translation>Hedhjet</translation>
    </message>
    <message>
        <source>Show the next roll’s odds</source>
        <translation>Shfaq gjasat e hedhjes tjetër</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Gjasat</translation>
    </message>
    <message>
        <source>Show winning chances</source>
        <translation>Shfaq gjasat për fitore</translation>
    </message>
    <message>
        <source>Chances</source>
        <translation>Fitorja</translation>
    </message>
    <message>
        <source>Show each piece’s risk</source>
        <translation>Shfaq rrezikun e çdo figure</translation>
    </message>
    <message>
        <source>Roughly how likely a piece is to be captured before its next turn, if its colour stays put and everybody goes after it.</source>
        <translation>Afërsisht sa gjasa ka që figura të kapet para radhës së saj, nëse ngjyra e saj s’lëviz dhe të gjithë e ndjekin.</translation>
    </message>
    <message>
        <source>Danger</source>
        <translation>Rreziku</translation>
    </message>
</context>
<context>
    <name>LudoClockPanel</name>
    <message>
        <source>&amp;Finish now…</source>
        <translation>Përf&amp;undo tani…</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Përfundo</translation>
    </message>
</context>
<context>
    <name>LudoReviewPanel</name>
    <message>
        <source>Review</source>
        <translation>Analiza</translation>
    </message>
    <message>
        <source>Luck and accuracy</source>
        <translation>Fati dhe saktësia</translation>
    </message>
    <message>
        <source>Luck is how kind the die was. Accuracy is how well you chose your moves.</source>
        <translation>Fati tregon si ra zari. Saktësia tregon sa mirë i zgjodhët lëvizjet.</translation>
    </message>
    <message>
        <source>What to list</source>
        <translation>Çfarë të shfaqet</translation>
    </message>
    <message>
        <source>Turning points and mistakes</source>
        <translation>Pikat e kthesës dhe gabimet</translation>
    </message>
    <message>
        <source>Show the chart</source>
        <translation>Shfaq grafikun</translation>
    </message>
</context>
<context>
    <name>LudoSetupDialog</name>
    <message>
        <source>New game of Ludo</source>
        <translation>Lojë e re “Mos u zemëro, njeri”</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Paralelja</translation>
    </message>
    <message>
        <source>More players</source>
        <translation>Më shumë lojtarë</translation>
    </message>
    <message>
        <source>Our own rules</source>
        <translation>Rregullat tona</translation>
    </message>
    <message>
        <source>&amp;Change…</source>
        <translation>&amp;Ndrysho…</translation>
    </message>
    <message>
        <source>Play in &amp;pairs</source>
        <translation>Luajmë në &amp;çifte</translation>
    </message>
    <message>
        <source>Head start and helper</source>
        <translation>Përparësi dhe ndihmës</translation>
    </message>
    <message>
        <source>We roll a real &amp;die</source>
        <translation>Hedhim &amp;zar të vërtetë</translation>
    </message>
    <message>
        <source>The game in progress is kept under Recent games.</source>
        <translation>Loja e nisur ruhet te “Lojërat e fundit”.</translation>
    </message>
</context>
<context>
    <name>LudoSwitchesDialog</name>
    <message>
        <source>Change the rules</source>
        <translation>Ndrysho rregullat</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Paneli</translation>
    </message>
    <message>
        <source>Getting home</source>
        <translation>Hyrja në shtëpi</translation>
    </message>
    <message>
        <source>Coming out</source>
        <translation>Dalja</translation>
    </message>
    <message>
        <source>Rolls</source>
        <translation>Hedhjet</translation>
    </message>
    <message>
        <source>On the track</source>
        <translation>Në shteg</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Igroteka</source>
        <translation>Igroteka</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Loja</translation>
    </message>
    <message>
        <source>&amp;Recent games</source>
        <translation>Lojërat e &amp;fundit</translation>
    </message>
    <message>
        <source>Watch a &amp;demo</source>
        <translation>Shiko një de&amp;mo</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>L&amp;uaj</translation>
    </message>
    <message>
        <source>&amp;Who plays</source>
        <translation>&amp;Kush luan</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Pamja</translation>
    </message>
    <message>
        <source>&amp;Class</source>
        <translation>&amp;Mësimi</translation>
    </message>
    <message>
        <source>Present on &amp;screen</source>
        <translation>Projekto në &amp;ekran</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Ndihmë</translation>
    </message>
    <message>
        <source>Tool bar</source>
        <translation>Shiriti i veglave</translation>
    </message>
    <message>
        <source>&amp;New game…</source>
        <translation>&amp;Lojë e re…</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Lojë e re</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>&amp;Kreu</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Hap…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Ruaj</translation>
    </message>
    <message>
        <source>&amp;Back up everything…</source>
        <translation>&amp;Bëj kopje rezervë…</translation>
    </message>
    <message>
        <source>Restore from a bac&amp;kup…</source>
        <translation>Rikthe &amp;nga kopja rezervë…</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Ruaj &amp;si…</translation>
    </message>
    <message>
        <source>&amp;Trophies and statistics</source>
        <translation>&amp;Trofetë dhe statistikat</translation>
    </message>
    <message>
        <source>S&amp;ettings…</source>
        <translation>&amp;Cilësimet…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Dil</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Zhbëj</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Ribëj</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Ndihmesë</translation>
    </message>
    <message>
        <source>&amp;Moves and figures</source>
        <translation>&amp;Lëvizjet dhe treguesit</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Lëvizjet</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Ekran i plotë</translation>
    </message>
    <message>
        <source>M&amp;ute</source>
        <translation>&amp;Pa zë</translation>
    </message>
    <message>
        <source>&amp;Projector</source>
        <translation>&amp;Projektori</translation>
    </message>
    <message>
        <source>&amp;Leave the projector</source>
        <translation>&amp;Mbyll projektimin</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation>Ndalo projektimin</translation>
    </message>
    <message>
        <source>S&amp;wap the screens</source>
        <translation>&amp;Ndërro ekranet</translation>
    </message>
    <message>
        <source>Class view in a w&amp;indow</source>
        <translation>Pamja në &amp;dritare</translation>
    </message>
    <message>
        <source>&amp;Export the class view…</source>
        <translation>Ek&amp;sporto pamjen e nxënësve…</translation>
    </message>
    <message>
        <source>Read out the position (screen readers)</source>
        <translation>Lexo pozicionin me zë (lexuesit e ekranit)</translation>
    </message>
    <message>
        <source>&amp;Blank the screen</source>
        <translation>E&amp;rrëso ekranin</translation>
    </message>
    <message>
        <source>Next step or confirm</source>
        <translation>Hapi tjetër ose konfirmo</translation>
    </message>
    <message>
        <source>Next option</source>
        <translation>Mundësia tjetër</translation>
    </message>
    <message>
        <source>C&amp;lassroom</source>
        <translation>&amp;Klasa</translation>
    </message>
    <message>
        <source>P&amp;robability lab</source>
        <translation>&amp;Laboratori i probabilitetit</translation>
    </message>
    <message>
        <source>Who is &amp;absent…</source>
        <translation>Kush &amp;mungon…</translation>
    </message>
    <message>
        <source>Absences</source>
        <translation>Mungesat</translation>
    </message>
    <message>
        <source>&amp;Figures for the class</source>
        <translation>&amp;Treguesit për nxënësit</translation>
    </message>
    <message>
        <source>&amp;Music and remarks in lessons</source>
        <translation>M&amp;uzikë dhe komente në mësime</translation>
    </message>
    <message>
        <source>&amp;Rules of the game</source>
        <translation>&amp;Rregullat e lojës</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Rregullat</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Tastet</translation>
    </message>
    <message>
        <source>&amp;About Igroteka</source>
        <translation>Rreth &amp;Igrotekës</translation>
    </message>
</context>
<context>
    <name>MarkingDialog</name>
    <message>
        <source>Who has understood</source>
        <translation>Kush e ka kuptuar</translation>
    </message>
    <message>
        <source>Tap the pupils who were wrong</source>
        <translation>Prekni ata që gabuan</translation>
    </message>
    <message>
        <source>Tap again for a pupil who did not do the sheet.</source>
        <translation>Prekni sërish nëse nxënësi nuk e ka punuar fletën.</translation>
    </message>
    <message>
        <source>&amp;Everybody was right</source>
        <translation>&amp;Të gjithë saktë</translation>
    </message>
    <message>
        <source>&amp;Clear the marks</source>
        <translation>&amp;Fshi vlerësimet</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>U krye</translation>
    </message>
</context>
<context>
    <name>MemberDialog</name>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Emri</translation>
    </message>
    <message>
        <source>Type a name here</source>
        <translation>Shkruani një emër këtu</translation>
    </message>
    <message>
        <source>Remove from the list</source>
        <translation>Hiqe nga lista</translation>
    </message>
</context>
<context>
    <name>MessageDialog</name>
    <message>
        <source>Igroteka</source>
        <translation>Igroteka</translation>
    </message>
</context>
<context>
    <name>MovesPanel</name>
    <message>
        <source>Moves</source>
        <translation>Lëvizjet</translation>
    </message>
    <message>
        <source>Position in the game</source>
        <translation>Hapi i lojës</translation>
    </message>
    <message>
        <source>One step forward</source>
        <translation>Një hap përpara</translation>
    </message>
    <message>
        <source>One step back</source>
        <translation>Një hap prapa</translation>
    </message>
</context>
<context>
    <name>NameDialog</name>
    <message>
        <source>Change the name</source>
        <translation>Ndrysho emrin</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Emri</translation>
    </message>
    <message>
        <source>The name changes in this person’s other games and results too.</source>
        <translation>Emri ndryshon edhe në lojërat dhe rezultatet e tjera të këtij personi.</translation>
    </message>
</context>
<context>
    <name>NoticeBar</name>
    <message>
        <source>Close this message</source>
        <translation>Mbyll mesazhin</translation>
    </message>
</context>
<context>
    <name>NumberPad</name>
    <message>
        <source>Erase</source>
        <translation>Fshi</translation>
    </message>
    <message>
        <source>Change the sign</source>
        <translation>Ndrysho shenjën</translation>
    </message>
</context>
<context>
    <name>PayoffPage</name>
    <message>
        <source>No payoff</source>
        <translation>Pa fitim</translation>
    </message>
    <message>
        <source>A bet</source>
        <translation>Bast</translation>
    </message>
    <message>
        <source>Prizes</source>
        <translation>Çmimet</translation>
    </message>
    <message>
        <source>A payoff turns the trial into a game. A bet depends on whether the event happens, and prizes depend on the value that comes up.</source>
        <translation>Fitimi e kthen provën në lojë. Basti paguhet në varësi të asaj nëse ndodh ngjarja, kurse çmimet sipas vlerës që del.</translation>
    </message>
    <message>
        <source>If the event happens</source>
        <translation>Nëse ngjarja ndodh</translation>
    </message>
    <message>
        <source>If it does not</source>
        <translation>Nëse nuk ndodh</translation>
    </message>
    <message>
        <source>A loss is a negative amount.</source>
        <translation>Humbja është vlerë negative.</translation>
    </message>
    <message>
        <source>Stake</source>
        <translation>Pagesa e lojës</translation>
    </message>
    <message>
        <source>The stake is paid each time. Click a prize to change it.</source>
        <translation>Loja paguhet çdo herë. Shtypni një çmim për ta ndryshuar.</translation>
    </message>
    <message>
        <source>The stake is paid each time, and the number that comes up is the prize.</source>
        <translation>Loja paguhet çdo herë, kurse çmimi është numri që del.</translation>
    </message>
</context>
<context>
    <name>PrintDialog</name>
    <message>
        <source>Print</source>
        <translation>Printo</translation>
    </message>
    <message>
        <source>Lessons in the test</source>
        <translation>Mësimet në test</translation>
    </message>
    <message>
        <source>Preview of the page</source>
        <translation>Parapamja e faqes</translation>
    </message>
    <message>
        <source>Type the number from the foot of a sheet to get that sheet again.</source>
        <translation>Shkruani numrin nga fundi i fletës për ta marrë sërish të njëjtën fletë.</translation>
    </message>
    <message>
        <source>Sheet no. </source>
        <translation>Fleta nr. </translation>
    </message>
    <message>
        <source>Which sheet</source>
        <translation>Cila fletë</translation>
    </message>
    <message>
        <source>Sheet number</source>
        <translation>Numri i fletës</translation>
    </message>
    <message>
        <source>New numbers</source>
        <translation>Numra të tjerë</translation>
    </message>
    <message>
        <source>Lesson sheet</source>
        <translation>Fleta e mësimit</translation>
    </message>
    <message>
        <source>Practice sheet</source>
        <translation>Fletë ushtrimesh</translation>
    </message>
    <message>
        <source>What to print</source>
        <translation>Çfarë të printohet</translation>
    </message>
    <message>
        <source>Number of versions</source>
        <translation>Numri i grupeve</translation>
    </message>
    <message>
        <source>Preparing the pages…</source>
        <translation>Po përgatiten faqet…</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Faqja e mëparshme</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Faqja tjetër</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Printo…</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>&amp;Ruaj si PDF…</translation>
    </message>
</context>
<context>
    <name>ProgressDialog</name>
    <message>
        <source>Igroteka</source>
        <translation>Igroteka</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anulo</translation>
    </message>
</context>
<context>
    <name>QuestionForm</name>
    <message>
        <source>Question</source>
        <translation>Pyetja</translation>
    </message>
    <message>
        <source>Tick what is right</source>
        <translation>Shënoni çfarë është e saktë</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Shpjegimi</translation>
    </message>
    <message>
        <source>Explanation (optional)</source>
        <translation>Shpjegimi (sipas dëshirës)</translation>
    </message>
    <message>
        <source>Kind of question</source>
        <translation>Lloji i pyetjes</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Shfaq përgjigjen</translation>
    </message>
    <message>
        <source>P&amp;icture…</source>
        <translation>&amp;Imazhi…</translation>
    </message>
    <message>
        <source>You can also drop a picture here, or paste one.</source>
        <translation>Një imazh mund edhe ta tërhiqni ose ta ngjitni këtu.</translation>
    </message>
    <message>
        <source>Remove the picture</source>
        <translation>Hiq imazhin</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Koha</translation>
    </message>
</context>
<context>
    <name>QuizDialog</name>
    <message>
        <source>Write a quiz</source>
        <translation>Shkruaj një kuiz</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Titulli</translation>
    </message>
    <message>
        <source>&amp;Paste questions</source>
        <translation>&amp;Ngjit pyetjet</translation>
    </message>
    <message>
        <source>From a &amp;file…</source>
        <translation>Nga &amp;skedari…</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Pyetjet</translation>
    </message>
    <message>
        <source>&amp;Bring it back</source>
        <translation>&amp;Ktheje</translation>
    </message>
    <message>
        <source>Bring back the question that was removed</source>
        <translation>Kthe pyetjen që u hoq</translation>
    </message>
    <message>
        <source>Add a question</source>
        <translation>Shto një pyetje</translation>
    </message>
    <message>
        <source>Move the question up</source>
        <translation>Çoje pyetjen lart</translation>
    </message>
    <message>
        <source>Move the question down</source>
        <translation>Çoje pyetjen poshtë</translation>
    </message>
    <message>
        <source>Remove the question</source>
        <translation>Hiq pyetjen</translation>
    </message>
    <message>
        <source>Save for E&amp;xcel…</source>
        <translation>Ruaj për E&amp;xcel…</translation>
    </message>
    <message>
        <source>&amp;Save for a colleague…</source>
        <translation>Ruaj për kole&amp;gun…</translation>
    </message>
</context>
<context>
    <name>RecordDialog</name>
    <message>
        <source>Class page</source>
        <translation>Faqja e paraleles</translation>
    </message>
    <message>
        <source>&amp;Who has understood</source>
        <translation>&amp;Kush e ka kuptuar</translation>
    </message>
    <message>
        <source>Who has understood</source>
        <translation>Kush e ka kuptuar</translation>
    </message>
    <message>
        <source>Nothing yet. Teach this class a lesson or a quiz, or enter a marked sheet.</source>
        <translation>Ende asgjë. Zhvilloni një mësim a kuiz me këtë paralele, ose shënoni një fletë të korrigjuar.</translation>
    </message>
    <message>
        <source>&amp;Lessons and quizzes</source>
        <translation>&amp;Mësimet dhe kuizet</translation>
    </message>
    <message>
        <source>Lessons and quizzes</source>
        <translation>Mësimet dhe kuizet</translation>
    </message>
    <message>
        <source>&amp;Mark pupils…</source>
        <translation>&amp;Vlerëso…</translation>
    </message>
    <message>
        <source>Choose a row, and enter or correct its marks.</source>
        <translation>Zgjidhni një rresht, pastaj vendosni ose ndreqni vlerësimet.</translation>
    </message>
    <message>
        <source>Enter a marked &amp;sheet</source>
        <translation>Shto &amp;fletë të korrigjuar</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Printo…</translation>
    </message>
    <message>
        <source>Save for E&amp;xcel…</source>
        <translation>Ruaj për E&amp;xcel…</translation>
    </message>
</context>
<context>
    <name>RepetitionsForm</name>
    <message>
        <source>A success is</source>
        <translation>Sukses është</translation>
    </message>
    <message>
        <source>Its chance in one try</source>
        <translation>Probabiliteti në një përpjekje</translation>
    </message>
    <message>
        <source>Number of tries</source>
        <translation>Numri i përpjekjeve</translation>
    </message>
    <message>
        <source>Successes</source>
        <translation>Sukseset</translation>
    </message>
    <message>
        <source>exactly</source>
        <translation>saktësisht</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>të paktën</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>të shumtën</translation>
    </message>
    <message>
        <source>between</source>
        <translation>ndërmjet</translation>
    </message>
    <message>
        <source>Number of successes</source>
        <translation>Numri i sukseseve</translation>
    </message>
    <message>
        <source>and</source>
        <translation>dhe</translation>
    </message>
    <message>
        <source>Greatest number of successes</source>
        <translation>Numri më i madh i sukseseve</translation>
    </message>
</context>
<context>
    <name>ResultsDialog</name>
    <message>
        <source>Results</source>
        <translation>Rezultatet</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Paralelja</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Orët</translation>
    </message>
    <message>
        <source>No results yet. Each lesson that you teach leaves one here.</source>
        <translation>Ende nuk ka rezultate. Këtu do të shfaqet çdo mësim që mbani.</translation>
    </message>
    <message>
        <source>Save for E&amp;xcel…</source>
        <translation>Ruaj për E&amp;xcel…</translation>
    </message>
    <message>
        <source>&amp;All results</source>
        <translation>&amp;Të gjitha rezultatet</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Nxënësit</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Pyetjet</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Printo…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Fshi…</translation>
    </message>
    <message>
        <source>&amp;Continue the lesson</source>
        <translation>&amp;Vazhdo mësimin</translation>
    </message>
</context>
<context>
    <name>RulesDialog</name>
    <message>
        <source>Rules</source>
        <translation>Rregullat</translation>
    </message>
</context>
<context>
    <name>RulesPage</name>
    <message>
        <source>Rules</source>
        <translation>Rregullat</translation>
    </message>
</context>
<context>
    <name>ScenePage</name>
    <message>
        <source>The game</source>
        <translation>Loja</translation>
    </message>
</context>
<context>
    <name>SeatPicker</name>
    <message>
        <source>Change a name or a face</source>
        <translation>Ndrysho emër ose fytyrë</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Cilësimet</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>&amp;Sounds</source>
        <translation>T&amp;ingujt</translation>
    </message>
    <message>
        <source>&amp;Music</source>
        <translation>&amp;Muzika</translation>
    </message>
    <message>
        <source>&amp;Animation</source>
        <translation>&amp;Animacioni</translation>
    </message>
    <message>
        <source>C&amp;omputer speed</source>
        <translation>&amp;Shpejtësia e kompjuterit</translation>
    </message>
    <message>
        <source>Ludo: roll to see who starts</source>
        <translation>“Mos u zemëro”: hedhim kush fillon</translation>
    </message>
    <message>
        <source>Ludo: move for me if there is onl&amp;y one move</source>
        <translation>“Mos u zemëro”: &amp;lëvizja e vetme luhet vetë</translation>
    </message>
    <message>
        <source>Ludo: we sto&amp;p the die and end each turn</source>
        <translation>“Mos u zemëro”: e ndalim &amp;zarin dhe e kalojmë radhën vetë</translation>
    </message>
    <message>
        <source>A&amp;dvice on offers</source>
        <translation>&amp;Këshilla për ofertat</translation>
    </message>
</context>
<context>
    <name>StagesForm</name>
    <message>
        <source>Stage 1</source>
        <translation>Etapa 1</translation>
    </message>
    <message>
        <source>Stage 2</source>
        <translation>Etapa 2</translation>
    </message>
    <message>
        <source>Depends on the path</source>
        <translation>Varet nga rruga</translation>
    </message>
    <message>
        <source>Stage 3</source>
        <translation>Etapa 3</translation>
    </message>
    <message>
        <source>&amp;Event</source>
        <translation>&amp;Ngjarja</translation>
    </message>
    <message>
        <source>&amp;Given that</source>
        <translation>&amp;Kur dihet se</translation>
    </message>
</context>
<context>
    <name>StepEditor</name>
    <message>
        <source>A&amp;bout</source>
        <translation>T&amp;ema</translation>
    </message>
    <message>
        <source>&amp;Work out</source>
        <translation>&amp;Llogarit</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minuta</translation>
    </message>
    <message>
        <source> min</source>
        <translation> min</translation>
    </message>
    <message>
        <source>&amp;Question</source>
        <translation>P&amp;yetja</translation>
    </message>
    <message>
        <source>The number of trials in this step. The app runs them, unless the class has to predict them.</source>
        <translation>Sa prova ka ky hap. I bën programi, përveç kur nxënësit duhet t’i parashikojnë.</translation>
    </message>
    <message>
        <source>&amp;Note for you</source>
        <translation>Shënim për &amp;ju</translation>
    </message>
    <message>
        <source>&amp;Usual mistake</source>
        <translation>&amp;Gabimi i shpeshtë</translation>
    </message>
    <message>
        <source>Answer in &amp;words</source>
        <translation>Përgjigjja me &amp;fjalë</translation>
    </message>
    <message>
        <source>&amp;Trials</source>
        <translation>Pr&amp;ovat</translation>
    </message>
</context>
<context>
    <name>TallyDialog</name>
    <message>
        <source>Type in the groups’ tallies</source>
        <translation>Shkruani numërimet e grupeve</translation>
    </message>
    <message>
        <source>Counts, a row for each group</source>
        <translation>Numërimet, një rresht për çdo grup</translation>
    </message>
    <message>
        <source>All groups together</source>
        <translation>Të gjitha grupet bashkë</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Fshi</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Tjetra</translation>
    </message>
    <message>
        <source>C&amp;lear all</source>
        <translation>&amp;Pastro të gjitha</translation>
    </message>
</context>
<context>
    <name>TeamsDialog</name>
    <message>
        <source>Teams</source>
        <translation>Ekipet</translation>
    </message>
    <message>
        <source>&amp;Draw again</source>
        <translation>&amp;Short i ri</translation>
    </message>
    <message>
        <source>&amp;Start again</source>
        <translation>Nga &amp;zeroja</translation>
    </message>
</context>
<context>
    <name>ThreeBriefcasesForm</name>
    <message>
        <source>The banker &amp;knows where the prize is</source>
        <translation>Bankieri e &amp;di ku është çmimi</translation>
    </message>
</context>
<context>
    <name>TrialDialog</name>
    <message>
        <source>Build a trial</source>
        <translation>Ndërto një provë</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Lloji</translation>
    </message>
    <message>
        <source>What kind of problem is it?</source>
        <translation>Çfarë lloj detyre është?</translation>
    </message>
    <message>
        <source>What is given</source>
        <translation>Çfarë është dhënë</translation>
    </message>
    <message>
        <source>Things</source>
        <translation>Mjetet</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ngjarja</translation>
    </message>
    <message>
        <source>Payoff</source>
        <translation>Fitimi</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Teksti</translation>
    </message>
    <message>
        <source>The problem in its own &amp;words</source>
        <translation>&amp;Teksti i detyrës</translation>
    </message>
    <message>
        <source>Optional. Type or paste the problem as the textbook has it.</source>
        <translation>Sipas dëshirës. Shkruajeni ose ngjiteni detyrën si në libër.</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Emri</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Sipas dëshirës</translation>
    </message>
</context>
<context>
    <name>TwoGroupsForm</name>
    <message>
        <source>Group A</source>
        <translation>Grupi A</translation>
    </message>
    <message>
        <source>Group B</source>
        <translation>Grupi B</translation>
    </message>
    <message>
        <source>Type only what the task gives: counts, or shares of everybody such as 40%.</source>
        <translation>Shkruani vetëm çfarë jep detyra: numra, ose pjesë të së tërës, si 40%.</translation>
    </message>
    <message>
        <source>In all</source>
        <comment>a count of two groups</comment>
        <translation>Gjithsej</translation>
    </message>
    <message>
        <source>In A</source>
        <comment>a count of two groups</comment>
        <translation>Në A</translation>
    </message>
    <message>
        <source>In B</source>
        <comment>a count of two groups</comment>
        <translation>Në B</translation>
    </message>
    <message>
        <source>In both</source>
        <comment>a count of two groups</comment>
        <translation>Në të dy</translation>
    </message>
    <message>
        <source>In neither</source>
        <comment>a count of two groups</comment>
        <translation>Në asnjërin</translation>
    </message>
    <message>
        <source>In A or B</source>
        <comment>a count of two groups</comment>
        <translation>Në A ose B</translation>
    </message>
    <message>
        <source>Only in A</source>
        <comment>a count of two groups</comment>
        <translation>Vetëm në A</translation>
    </message>
    <message>
        <source>Only in B</source>
        <comment>a count of two groups</comment>
        <translation>Vetëm në B</translation>
    </message>
    <message>
        <source>In exactly one</source>
        <comment>a count of two groups</comment>
        <translation>Vetëm në njërin</translation>
    </message>
    <message>
        <source>Not in A</source>
        <comment>a count of two groups</comment>
        <translation>Jo në A</translation>
    </message>
    <message>
        <source>Not in B</source>
        <comment>a count of two groups</comment>
        <translation>Jo në B</translation>
    </message>
    <message>
        <source>Clear the counts</source>
        <translation>Fshi numrat</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ngjarja</translation>
    </message>
    <message>
        <source>Given</source>
        <comment>a condition</comment>
        <translation>Me kusht</translation>
    </message>
</context>
<context>
    <name>UnsavedBar</name>
    <message>
        <source>Save as…</source>
        <translation>Ruaj si…</translation>
    </message>
</context>
</TS>
