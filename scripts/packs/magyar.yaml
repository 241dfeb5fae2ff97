# General knowledge in Hungarian, written for Parlor by a language model.
# A separate model pass answered each question without the key.
name: magyar
shuffle: true
ladder: hu
questions:
  - text: Melyik folyó választja el Budát Pesttől?
    options: [Rába, Dráva, Tisza, Duna]
    answer: 4
    explanation: A két partot összekötő első állandó hidat, a Lánchidat 1849-ben adták át.
    level: 1
    category: Földrajz

  - text: Melyik állat kicsinye a csikó?
    options: [Ló, Kecske, Kutya, Juh]
    answer: 1
    explanation: A csikó általában már egy-két órával a születése után lábra áll.
    level: 1
    category: Természet

  - text: Milyen állat Vuk, Fekete István regényének hőse?
    options: [Farkas, Vidra, Róka, Borz]
    answer: 3
    explanation: Az árván maradt kölyköt Karak neveli fel.
    level: 1
    category: Irodalom

  - text: Hány percből áll egy óra?
    options: [24, 60, 100, 30]
    answer: 2
    explanation: A hatvanas váltószám az ókori Mezopotámia öröksége.
    level: 1
    category: Matematika

  - text: Ki volt az első magyar király?
    options: [Könyves Kálmán, Szent László, Szent István, Hunyadi Mátyás]
    answer: 3
    explanation: Géza fejedelem fia eredetileg a Vajk nevet viselte.
    level: 2
    category: Történelem

  - text: Melyik bolygó kering a legközelebb a Naphoz?
    options: [Vénusz, Merkúr, Mars, Jupiter]
    answer: 2
    explanation: Mindössze 88 földi nap alatt kerüli meg a Napot.
    level: 2
    category: Tudomány

  - text: Melyik hangszert szólaltatják meg vonóval?
    options: [Hegedű, Zongora, Furulya, Trombita]
    answer: 1
    explanation: A vonó szőrét hagyományosan a ló farkából nyerik.
    level: 2
    category: Zene

  - text: "Hogyan folytatódik a közmondás: „Ki korán kel, …”?"
    options: [messzire megy, kenyeret szel, álmosan felel, aranyat lel]
    answer: 4
    explanation: A németek úgy mondják, hogy a reggeli órának arany van a szájában.
    level: 2
    category: Nyelv

  - text: Melyik Magyarország legmagasabb hegycsúcsa?
    options: [Írott-kő, Kékes, Galya-tető, Dobogó-kő]
    answer: 2
    explanation: Az 1014 méter magas csúcs a Mátrában emelkedik.
    level: 3
    category: Földrajz

  - text: Ki írta a Himnusz szövegét?
    options: [Berzsenyi Dániel, Vörösmarty Mihály, Petőfi Sándor, Kölcsey Ferenc]
    answer: 4
    explanation: A kéziraton 1823. január 22. áll, ezért ez a nap a magyar kultúra napja.
    level: 3
    category: Irodalom

  - text: Hogyan nevezzük azt a képet, amelyen a festő saját magát ábrázolja?
    options: [Önarckép, Életkép, Csendélet, Tájkép]
    answer: 1
    explanation: Rembrandt több tucatot festett, így végigkövethető rajtuk, hogyan öregedett.
    level: 3
    category: Művészet

  - text: Melyik sportágban lett világhírű Puskás Ferenc?
    options: [Ökölvívás, Vízilabda, Labdarúgás, Kézilabda]
    answer: 3
    explanation: A válogatottban 85 mérkőzésen 84 gólt szerzett.
    level: 3
    category: Sport

  - text: Melyik évben zajlott a mohácsi csata, amelyben II. Lajos serege vereséget szenvedett?
    options: [1541, 1686, 1526, 1456]
    answer: 3
    explanation: A húszéves király menekülés közben vesztette életét.
    level: 4
    category: Történelem

  - text: Melyik vitamin kutatásáról híres Szent-Györgyi Albert?
    options: [C-vitamin, A-vitamin, K-vitamin, D-vitamin]
    answer: 1
    explanation: A szegedi paprikából nagy mennyiségben tudta kinyerni.
    level: 4
    category: Tudomány

  - text: Melyik magyar kutyafajta ismerhető fel hosszú, zsinóros szőréről?
    options: [Mudi, Puli, Agár, Vizsla]
    answer: 2
    explanation: A pásztorok a nyáj terelésére használták.
    level: 4
    category: Természet

  - text: Melyik szó van helyesen leírva?
    options: [Muszálj, Muszály, Musszáj, Muszáj]
    answer: 4
    explanation: A szó a német „muss sein” kifejezésből ered.
    level: 4
    category: Nyelv

  - text: Melyik nemzeti parkban található a Baradla-barlang?
    options: [Aggteleki, Bükki, Őrségi, Kiskunsági]
    answer: 1
    explanation: A barlangrendszer átnyúlik Szlovákiába, ahol Domica a neve.
    level: 5
    category: Földrajz

  - text: Ki az egyetlen közlegény a Pál utcai fiúk csapatában?
    options: [Boka, Csónakos, Geréb, Nemecsek]
    answer: 4
    explanation: Molnár Ferenc regénye először folytatásokban jelent meg egy diáklapban.
    level: 5
    category: Irodalom

  - text: Ki szerezte a Bánk bán című operát?
    options: [Lehár Ferenc, Liszt Ferenc, Erkel Ferenc, Kálmán Imre]
    answer: 3
    explanation: A zeneszerző korának egyik legjobb magyar sakkozója is volt.
    level: 5
    category: Zene

  - text: Mennyi 2 a tizedik hatványon?
    options: [512, 1024, 2048, 1000]
    answer: 2
    explanation: Ezért lehet tíz ujjon, kettes számrendszerben 1023-ig elszámolni.
    level: 5
    category: Matematika

  - text: Melyik király adta ki az 1222. évi Aranybullát?
    options: [II. András, I. Károly, IV. Béla, III. Béla]
    answer: 1
    explanation: Hét példányban készült, de egyik eredeti sem maradt fenn.
    level: 6
    category: Történelem

  - text: Milyen állat a tiszavirág?
    options: [Szitakötő, Kérész, Lepke, Csiga]
    answer: 2
    explanation: Lárvaként három évig él a mederfalban, kifejletten viszont csak néhány óráig.
    level: 6
    category: Természet

  - text: Ki tervezte a budapesti Országházat?
    options: [Schulek Frigyes, Ybl Miklós, Steindl Imre, Pollack Mihály]
    answer: 3
    explanation: Az építész 1902-ben meghalt, így nem érte meg az épület teljes elkészültét.
    level: 6
    category: Művészet

  - text: Melyik úszónő lett olimpiai bajnok tizennégy évesen, Szöulban?
    options: [Hosszú Katinka, Székely Éva, Kovács Ágnes, Egerszegi Krisztina]
    answer: 4
    explanation: A 200 méteres hátúszást három egymást követő olimpián nyerte meg.
    level: 6
    category: Sport

  - text: Melyik ország fővárosa Montevideo?
    options: [Paraguay, Ecuador, Uruguay, Venezuela]
    answer: 3
    explanation: A város a La Plata torkolatának északi partján fekszik.
    level: 7
    category: Földrajz

  - text: Ki fedezte fel, hogy a klóros kézmosással megelőzhető a gyermekágyi láz?
    options: [Korányi Frigyes, Markusovszky Lajos, Balassa János, Semmelweis Ignác]
    answer: 4
    explanation: 1847-ben, egy bécsi klinikán vezette be az eljárást.
    level: 7
    category: Tudomány

  - text: Ki kíséri végig Ádámot a történelmen Az ember tragédiájában?
    options: [Gábriel, Lucifer, Mefisztó, Ráfael]
    answer: 2
    explanation: Madách Imre drámai költeménye tizenöt színből áll.
    level: 7
    category: Irodalom

  - text: Melyik nyelv áll a legközelebbi rokonságban a magyarral az alábbiak közül?
    options: [Manysi, Török, Finn, Észt]
    answer: 1
    explanation: Nyugat-Szibériában beszélik, régebbi neve vogul.
    level: 7
    category: Nyelv

  - text: Melyik béke zárta le a Rákóczi-szabadságharcot?
    options: [A szatmári, A vasvári, A zsitvatoroki, A karlócai]
    answer: 1
    explanation: A fejedelem nem fogadta el az 1711-es megegyezést, és száműzetésben halt meg.
    level: 8
    category: Történelem

  - text: Ki festette a Magányos cédrust?
    options: [Rippl-Rónai József, Csontváry Kosztka Tivadar, Mednyánszky László, Szinyei Merse Pál]
    answer: 2
    explanation: A festő eredetileg gyógyszerész volt.
    level: 8
    category: Művészet

  - text: Ki írta A kékszakállú herceg vára szövegkönyvét?
    options: [Babits Mihály, Lengyel Menyhért, Ady Endre, Balázs Béla]
    answer: 4
    explanation: Bartók egyetlen operájában Judit hét ajtót nyittat ki.
    level: 8
    category: Zene

  - text: Hány átlója van egy szabályos hatszögnek?
    options: [6, 15, 9, 12]
    answer: 3
    explanation: Közülük három megy át a középponton.
    level: 8
    category: Matematika

  - text: Minek a feltalálásáért kapott Nobel-díjat Gábor Dénes?
    options: [Holográfia, Ciklotron, Lézer, Tranzisztor]
    answer: 1
    explanation: Az elvet 1947-ben, az elektronmikroszkóp tökéletesítése közben dolgozta ki.
    level: 9
    category: Tudomány

  - text: Melyik állat a vakond legközelebbi rokona az alábbiak közül?
    options: [Hörcsög, Pocok, Földikutya, Cickány]
    answer: 4
    explanation: A vakond bársonyos bundája bármerre elsimul, így hátrafelé is könnyen mozog a járataiban.
    level: 9
    category: Természet

  - text: Ki írta az Utas és holdvilág című regényt?
    options: [Ottlik Géza, Szerb Antal, Márai Sándor, Krúdy Gyula]
    answer: 2
    explanation: Főhőse, Mihály az olaszországi nászútján szakad el a feleségétől.
    level: 9
    category: Irodalom

  - text: Melyik sportágban nyert hét olimpiai aranyérmet Gerevich Aladár?
    options: [Torna, Birkózás, Vívás, Öttusa]
    answer: 3
    explanation: 1932 és 1960 között hat egymást követő olimpián lett bajnok.
    level: 9
    category: Sport

  - text: Melyik hegység legmagasabb csúcsa a Zengő?
    options: [Mecsek, Bakony, Vértes, Börzsöny]
    answer: 1
    explanation: Lejtőin él a ritka bánáti bazsarózsa.
    level: 10
    category: Földrajz

  - text: Ki tervezte Pártos Gyulával a budapesti Iparművészeti Múzeumot?
    options: [Alpár Ignác, Kós Károly, Hauszmann Alajos, Lechner Ödön]
    answer: 4
    explanation: Az épület tetejét színes Zsolnay-cserepek borítják.
    level: 10
    category: Művészet

  - text: Melyik oklevél őrizte meg a „feheruuaru rea meneh hodu utu rea” szövegtöredéket?
    options: [A pannonhalmi kiváltságlevél, A veszprémvölgyi adománylevél, A tihanyi alapítólevél, A dömösi adománylevél]
    answer: 3
    explanation: Az 1055-ben kelt latin irat egy birtok határát írja le ezekkel a szavakkal.
    level: 10
    category: Nyelv

  - text: Milyen címen ismert Bolyai János nemeuklideszi geometriát bemutató műve?
    options: [Responsio, Appendix, Tentamen, Principia]
    answer: 2
    explanation: Apja könyvének részeként jelent meg, latin nyelven.
    level: 10
    category: Matematika

  - text: Melyik király alapította az első pécsi egyetemet?
    options: [I. Ulászló, Luxemburgi Zsigmond, Károly Róbert, Nagy Lajos]
    answer: 4
    explanation: Az alapítást V. Orbán pápa hagyta jóvá 1367-ben.
    level: 11
    category: Történelem

  - text: Melyik elemet fedezte fel Hevesy György és Dirk Coster?
    options: [Hafnium, Rénium, Holmium, Tellúr]
    answer: 1
    explanation: Az elem a felfedezés helyének, Koppenhágának a latin nevét őrzi.
    level: 11
    category: Tudomány

  - text: Kinek a zsoltárátköltésére írta Kodály a Psalmus Hungaricust?
    options: [Tinódi Lantos Sebestyén, Sztárai Mihály, Kecskeméti Vég Mihály, Szenci Molnár Albert]
    answer: 3
    explanation: A mű Pest, Buda és Óbuda egyesítésének ötvenedik évfordulójára készült.
    level: 11
    category: Zene

  - text: Melyik számban lett olimpiai bajnok Bauer Rudolf 1900-ban?
    options: [Távolugrás, Diszkoszvetés, Súlylökés, Magasugrás]
    answer: 2
    explanation: Párizsban ő szerezte a magyar atlétika első olimpiai győzelmét.
    level: 11
    category: Sport

  - text: Melyik tavat nevezte el Teleki Sámuel Rudolf trónörökösről?
    options: [Kivu-tó, Tana-tó, Malawi-tó, Turkana-tó]
    answer: 4
    explanation: Az expedíció 1888-ban érte el a sivatagi tó partját.
    level: 12
    category: Földrajz

  - text: Melyik madár tudományos neve Otis tarda?
    options: [Daru, Túzok, Kerecsensólyom, Kanalasgém]
    answer: 2
    explanation: Kakasa a legnehezebb röpképes madarak közé tartozik.
    level: 12
    category: Természet

  - text: Melyik kitalált költőnő verseit írta meg Weöres Sándor a Psychében?
    options: [Lónyay Erzsébet, Molnár Borbála, Újfalvy Krisztina, Dukai Takách Judit]
    answer: 1
    explanation: A kötetben egy valóban élt költő, Ungvárnémeti Tóth László is szerepel.
    level: 12
    category: Irodalom

  - text: Ki írta az 1770-es Demonstratiót a magyar és a lapp nyelv rokonságáról?
    options: [Révai Miklós, Reguly Antal, Sajnovics János, Gyarmathi Sámuel]
    answer: 3
    explanation: Csillagászként utazott északra, hogy megfigyelje a Vénusz átvonulását a Nap előtt.
    level: 12
    category: Nyelv

  - text: Melyik várost foglalta el Mátyás király hosszú ostrom után 1487-ben?
    options: [Bécsújhely, Boroszló, Salzburg, Olmütz]
    answer: 1
    explanation: A város III. Frigyes császár kedvelt székhelye volt.
    level: 13
    category: Történelem

  - text: Melyik évből való Kolozsvári Márton és György prágai Szent György-szobra?
    options: [1273, 1493, 1433, 1373]
    answer: 4
    explanation: A testvérpár nagyváradi királyszobrai a török korban elpusztultak.
    level: 13
    category: Művészet

  - text: Ki írta a száz metronómra készült Poème symphonique-ot?
    options: [Eötvös Péter, Jeney Zoltán, Ligeti György, Kurtág György]
    answer: 3
    explanation: A darab akkor ér véget, amikor az utolsó metronóm is megáll.
    level: 13
    category: Zene

  - text: Ki írta a Játék a végtelennel című könyvet?
    options: [Rényi Alfréd, Péter Rózsa, Kalmár László, Pólya György]
    answer: 2
    explanation: A szerző a rekurzív függvények elméletének egyik megalapozója volt.
    level: 13
    category: Matematika

  - text: Melyik csatában győzte le Károly Róbert 1312-ben az Aba nemzetség seregét?
    options: [A mogyoródi csatában, A ménfői csatában, A posadai csatában, A rozgonyi csatában]
    answer: 4
    explanation: A király oldalán Kassa polgárai és a szepesi szászok is harcoltak.
    level: 14
    category: Történelem

  - text: Melyik hegyen végezte Eötvös Loránd 1891-ben torziós ingájának híres terepi mérését?
    options: [Ság hegy, Badacsony, Somló, Szent György-hegy]
    answer: 1
    explanation: Ingáját később világszerte használták kőolajlelőhelyek kutatására.
    level: 14
    category: Tudomány

  - text: Melyik magyar szerző nyert aranyérmet az 1928-as olimpia irodalmi versenyében?
    options: [Hajós Alfréd, Manno Miltiades, Mező Ferenc, Kemény Ferenc]
    answer: 3
    explanation: Győztes műve az ókori olimpiai játékok történetét dolgozta fel.
    level: 14
    category: Sport

  - text: Melyik szaharai fennsíkon találta meg Almásy László az Úszók barlangját?
    options: [Djado, Tademait, Gilf Kebír, Ennedi]
    answer: 3
    explanation: Az őskori sziklafestményekre 1933-ban bukkant rá.
    level: 15
    category: Földrajz

  - text: Melyik városban jelent meg 1553-ban Bakfark Bálint első lantkönyve?
    options: [Krakkó, Nürnberg, Velence, Lyon]
    answer: 4
    explanation: A brassói születésű lantművész akkor a lengyel király szolgálatában állt.
    level: 15
    category: Zene

  - text: Ki adta ki 1539-ben a Grammatica Hungarolatina című nyelvtant?
    options: [Pesti Gábor, Sylvester János, Dévai Bíró Mátyás, Komjáti Benedek]
    answer: 2
    explanation: A könyvet Sárvár-Újszigeten, Nádasdy Tamás birtokán nyomtatták.
    level: 15
    category: Nyelv

  - text: Kivel közösen írta Szőkefalvi-Nagy Béla az 1952-ben megjelent funkcionálanalízis-könyvét?
    options: [Riesz Frigyes, Haar Alfréd, Fejér Lipót, Rédei László]
    answer: 1
    explanation: A könyv először franciául jelent meg.
    level: 15
    category: Matematika
