## Every rules page. What these say of perfect play is tested against the solver.

nav-variants = Varianter
start-table = Nytt bord
heading-perfect = Perfekt spel
heading-changes = Regeländringar
heading-history = Historia
change-move = Drag
change-winning = Vinst
change-draw = Oavgjort
change-perfect = Perfekt spel
change-board = Bräde och inställningar

## Misère

misere-title = Misère-tre i rad
misere-lead = Brädet och dragen är desamma som i det vanliga spelet, men målet är det omvända: bildar du en egen rad förlorar du.
misere-about = Ingen får stå över sin tur, så spelet är en kamp om säkra rutor. Mot slutet kan varje tom ruta ge dig en rad, och ändå måste du göra ett drag. Spelet kallas också omvänt tre i rad, och på engelska avoidance tic-tac-toe och toe-tac-tic.
misere-example = X fyllde den vänstra kolumnen och förlorade.
misere-perfect = På 3×3 slutar perfekt spel oavgjort. Mittrutan är den enda öppningen som inte förlorar, vilket en genomsökning av alla positioner visar.
misere-mirror-heading = Spegelstrategin
misere-mirror = X tar mittrutan och svarar sedan på varje drag av O i rutan mittemot, på andra sidan om mitten. På det sättet förlorar X aldrig.
misere-mirror-1 = X tar mittrutan.
misere-mirror-2 = O tar ett hörn, X hörnet mittemot.
misere-mirror-3 = O spelar till höger, X till vänster.
misere-mirror-why = Varför fungerar det? En rad genom mitten kräver två rutor mittemot varandra, och X har bara den ena i varje sådant par. Varje annan rad för X skulle vara spegelbilden av en rad som O hade bildat ett drag tidigare, och då vore spelet redan slut.
misere-change-winning = Tvinga motståndaren att bilda en rad. Bildar du en egen förlorar du direkt.
misere-change-draw = Likadant
misere-change-perfect = Oavgjort, men bara med öppning i mitten
misere-change-board = Alla storlekar: på 4×4 och 5×5 förlorar fyra i rad. Kan kombineras med fritt val och gravitation.
misere-history-word = Misère är franska och betyder elände. I kortspel lovar den som bjuder misär att inte ta ett enda stick; det äldsta kända exemplet finns i reglerna för boston från slutet av 1700-talet. Ordet spreds till alla spel där det gäller att förlora, och i kombinatorisk spelteori är det namnet på spelsättet där den som vanligen vinner i stället förlorar.
misere-history-game = Misère-tre i rad har ingen känd uppfinnare och dyker upp under flera namn i underhållningsmatematiken. Solomon Golomb och Alfred Hales beskriver strategin att ta mitten och spegla i ”Hypercube Tic-Tac-Toe” (More Games of No Chance, 2002).

## Ordinary

ordinary-title = Vanligt tre i rad
ordinary-lead = Turas om att lägga ett märke i en tom ruta. X börjar, och den som först bildar en rad vinner.
ordinary-about = En rad kan gå vågrätt, lodrätt eller längs vilken diagonal som helst. Den är tre märken lång på 3×3 och fyra på 4×4 och 5×5, där fem i rad också räknas. Blir brädet fullt utan någon rad är det oavgjort.
ordinary-example = X fyllde den mittersta raden och vann.
ordinary-perfect = Perfekt spel slutar oavgjort på alla tre brädena. På 3×3 håller varje öppning oavgjort.
ordinary-change-move = Ditt eget märke i valfri tom ruta
ordinary-change-winning = Bilda en egen rad
ordinary-change-draw = Fullt bräde utan någon rad
ordinary-change-perfect = Oavgjort med vilken öppning som helst
ordinary-change-board = 3×3; eller 4×4 och 5×5, där fyra i rad vinner

## Wild

wild-title = Tre i rad med fritt val
wild-lead = Märkena tillhör ingen: varje gång det är din tur väljer du om du lägger X eller O.
wild-about = En rad av X eller av O räknas för den som lade det sista märket i den. Den spelaren vinner, eller förlorar i misère. Spelarna kallas första och andra spelaren, inte X och O.
wild-example = Första spelaren lade det sista X:et och vann.
wild-perfect = På 3×3 vinner första spelaren, men bara genom att öppna i mitten. I misère är mittrutan den enda öppningen som håller oavgjort. På 4×4 och 5×5 slutar perfekt spel oavgjort i båda fallen.
wild-change-move = Valfritt märke i valfri tom ruta
wild-change-winning = Bilda en rad av X eller av O
wild-change-perfect = På 3×3 vinner första spelaren genom att öppna i mitten

## Gravity

gravity-title = Tre i rad med gravitation
gravity-lead = Du väljer bara en kolumn. Ditt märke faller ner till den lägsta tomma rutan.
gravity-about = Varje märke öppnar rutan ovanför för motståndaren, så när en ruta går att nå är lika viktigt som var den ligger. Gravitation kan kombineras med misère och fritt val.
gravity-example = X staplade tre märken i mitten och vann.
gravity-perfect = Med enbart gravitation slutar perfekt spel oavgjort på alla tre brädena. Lägger man till misère vinner första spelaren på 3×3 och 5×5 men förlorar på 4×4.
gravity-change-move = Ditt eget märke i kolumnens lägsta tomma ruta
gravity-change-perfect = Oavgjort; på 3×3 med öppning i vilken kolumn som helst
