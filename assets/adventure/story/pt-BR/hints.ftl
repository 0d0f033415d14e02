### The pet's hints: a nudge, a pointer and the answer.

hint-gate-nudge = Esse cadeado tem logo de aplicativo de entrega. E entrega sempre vem com papelzinho, né?
hint-gate-pointer = Olha na caixa de correio azul e lê o que tiver lá.
hint-gate-nudge_again = A notinha e o cadeado têm o mesmo logo. Não acho que seja moda.
hint-gate-pointer_again = Lê a notinha de novo, até o fim. Ela explica como chegar aos quatro dígitos.
hint-gate-answer = Clica no portão e põe { $gate_codes } no cadeado. Eu até faria, mas: nadadeiras.

hint-pots-nudge = Gente esconde chave reserva em vaso. Eu usaria um castelinho de plástico, mas cada um é cada um.
hint-pots-pointer = Na sacada, saindo da escada, tem um vaso com a terra remexida.
hint-pots-answer = Cava na espada-de-são-jorge da sacada, o quarto vaso.

hint-hallway_door-nudge = Você tem uma chave! Ouvi dizer que harmoniza com porta.
hint-hallway_door-pointer = A chave é pesada, e na escada tem uma porta pesada.
hint-hallway_door-answer = Vai até a escada e clica na porta do corredor.

hint-sanitizer-nudge = O caminho passa pelo quintal, que está mais escuro que o fundo do mar. O que pega fogo por lá?
hint-sanitizer-pointer = Tem um frasco de coisa inflamável no quintal, saindo do corredor.
hint-sanitizer-answer = No quintal, pega o álcool em gel em cima da máquina de lavar.

hint-fuel-nudge = Esse gel é quase só álcool. Passar na mão é desperdício.
hint-fuel-pointer = O carvão do quintal está úmido demais pra pegar sem ajuda.
hint-fuel-answer = Usa o álcool em gel na churrasqueira.

hint-fire-nudge = Fogo não é a minha praia, mas acho que alguém tem que começar.
hint-fire-pointer = O carvão está encharcado, e você passou a noite com uma chama no bolso.
hint-fire-answer = Usa o isqueiro na churrasqueira. Eu fico aqui, bem longe da grelha.

hint-cat_food-nudge = Aquele gato está com fome. Resolve isso antes que ele repare em mim.
hint-cat_food-pointer = Alguém deve guardar ração naquele quintal, atrás de umas portinhas.
hint-cat_food-answer = Abre os armários do quintal.

hint-rake-nudge = Essa lata só abre na marra, e você passou reto por uma ferramenta com dentes.
hint-rake-pointer = Lembra dos vasos. O que um jardineiro bem pequenininho usaria?
hint-rake-answer = Vai até a sacada, saindo da escada, e pega o minirrastelo.

hint-can-nudge = Você está carregando uma coisa que daria um bom abridor de lata.
hint-can-pointer = Os dentes do rastelo entram debaixo dessa tampa. Dá pra combinar dois itens.
hint-can-answer = Clica no rastelo e depois na lata.

hint-lure-nudge = A janta está pronta. Não é ninguém que eu conheça, já conferi. Onde a gente acomoda o freguês?
hint-lure-pointer = Serve a ração em algum lugar do quintal, bem longe da prateleira.
hint-lure-answer = Usa a lata aberta na mesa do quintal.

hint-broom-nudge = A casinha é muito alta. Já tentou boiar? Não? Então precisa de algo comprido.
hint-broom-pointer = Tem uma coisa de cabo comprido encostada no corredor.
hint-broom-answer = Pega a vassoura no corredor.

hint-cat_house-nudge = O vigia foi jantar, e a chave continua lá em cima.
hint-cat_house-pointer = Você não alcança a casinha, mas está carregando algo que alcança.
hint-cat_house-answer = Usa a vassoura na casinha do gato, no quintal.

hint-fallen_key-nudge = O que cai costuma ir parar embaixo. Me disseram que em terra firme é assim.
hint-fallen_key-pointer = A chave que você derrubou continua no quintal.
hint-fallen_key-answer = Clica na chave no chão, embaixo da casinha do gato.

hint-living_room_door-nudge = Essa chave deu trabalho. Apresenta uma porta pra ela.
hint-living_room_door-pointer = Ainda tem uma porta trancada no corredor.
hint-living_room_door-answer = Vai até o corredor e clica na porta da sala.

hint-chairs-nudge = A sala está uma zona. E olha que eu moro dentro do meu próprio banheiro.
hint-chairs-pointer = As cadeiras estão tapando o armário. Custa cinco minutos, mas não tem outro jeito.
hint-chairs-answer = Clica nas cadeiras da sala pra arrumar.

hint-cabinet-nudge = É impressão minha, ou tem um móvel roncando na sala?
hint-cabinet-pointer = Agora dá pra chegar no que estava atrás das cadeiras.
hint-cabinet-answer = Abre o armário da sala.

hint-sombra-nudge = { $cat } precisa de um susto, e no gogó não vai.
hint-sombra-pointer = O bilhete de { $giver }, na sala, conta do que { $cat } tem horror.
hint-sombra-answer = Clica em { $cat } e bate palmas. Eu ajudaria, mas o meu aplauso só faz "ploft".

hint-phone-nudge = { $cat } já saiu. Era pra quê, mesmo?
hint-phone-pointer = Tem uma oferenda no armário da sala, ainda quentinha.
hint-phone-answer = Pega o celular no armário.

hint-freezer-nudge = O vinho da cozinha tem fechadura de gelo. Onde a chave dela se sentiria em casa?
hint-freezer-pointer = Tenta o lugar mais frio da cozinha. Eu espero aqui fora. Tenho primos lá dentro.
hint-freezer-answer = Abre o congelador, na parte de cima da geladeira.

hint-cooler-nudge = A chave está do tamanho certo, e pingando em mim. Agradeço, mas corre.
hint-cooler-pointer = Uma chave de gelo fininha, uma fechadura de gelo fininha, uma cozinha.
hint-cooler-answer = Usa a chave meio derretida na adega.

hint-ice_key-nudge = Fechadura de gelo pede chave de gelo, e você está sem nenhuma.
hint-ice_key-pointer = Sempre tem outra chave no congelador. Lá elas brotam.
hint-ice_key-answer = Abre o congelador e pega uma chave de gelo.

hint-melt-nudge = A chave de gelo é grande demais pra adega. O que o celular dizia sobre calor?
hint-melt-pointer = O fogão derrete ela um pouco. UM POUCO. Falando como possível moqueca: quanto mais baixo, melhor.
hint-melt-answer = Clica no fogão, põe no Baixo e depois usa uma chave de gelo nele.

hint-wine-nudge = Você abriu a adega e saiu de mãos abanando. Que autocontrole.
hint-wine-pointer = Tem uma oferenda em pé na adega da cozinha.
hint-wine-answer = Clica na garrafa de vinho pra pegar.

hint-empty_freezer-nudge = O bilhete de { $giver }, na sala, diz onde os chocolates foram parar.
hint-empty_freezer-pointer = Estão no fundo do congelador, debaixo das chaves de gelo.
hint-empty_freezer-answer = Abre o congelador e vai tirando chave até saírem as cinco.

hint-chocolates-nudge = Você cavou até o fundo do congelador. Lembra por quê?
hint-chocolates-pointer = Tem um doce no congelador, e pela primeira vez não é feijão.
hint-chocolates-answer = Abre o congelador e pega os chocolates.

hint-litter-nudge = A chave do quarto foi enterrada. Por { $cat }. Meus sentimentos.
hint-litter-pointer = A caixa de areia do banheiro precisa ser peneirada, e você tem uma ferramenta com dentes.
hint-litter-answer = Usa o minirrastelo na caixa de areia.

hint-wipes-nudge = Essa chave precisa de banho, e faltou água. Nem olha pra mim. A minha eu estou usando.
hint-wipes-pointer = Coisa de limpeza costuma morar debaixo da pia.
hint-wipes-answer = Abre o armário debaixo da pia do banheiro.

hint-wipe_key-nudge = Você tem uma coisa muito suja e uma coisa muito limpa. Apresenta as duas.
hint-wipe_key-pointer = Combina a chave com o que você achou debaixo da pia.
hint-wipe_key-answer = Clica na chave suja e depois nos lenços.

hint-bedroom_door-nudge = Que chave limpinha! Mesmo assim, hoje eu dispenso o cafuné.
hint-bedroom_door-pointer = Tem uma porta trancada na cozinha.
hint-bedroom_door-answer = Vai até a cozinha e clica na porta do quarto.

hint-gestures-nudge = O guarda-roupa quer três gestos, em ordem. { $giver } deve ter anotado em algum canto do quarto.
hint-gestures-pointer = Olha debaixo do tapete do quarto e depois segue o fio até o closet.
hint-gestures-nudge_again = Cada desenho do bilhete antigo se parece com uma das placas do closet.
hint-gestures-pointer_again = O primeiro desenho é uma coxinha, em forma de gota. Qual placa faz esse formato com a mão?
hint-gestures-answer = No closet, clica nos dedos juntinhos, depois no coração de dedos e por último no beijinho.

hint-second_gesture-nudge = Uma lâmpada acesa! Qual era o segundo desenho do bilhete do tapete?
hint-second_gesture-pointer = É pequeno e romântico. Que nem eu.
hint-second_gesture-answer = Clica no coração de dedos e depois no beijinho.

hint-third_gesture-nudge = Duas lâmpadas! O último desenho é a foto do quarto.
hint-third_gesture-pointer = O que { $giver } está fazendo naquela foto? É a minha cara de sempre.
hint-third_gesture-answer = Clica no beijinho.

hint-clothes-nudge = Essa paquera toda abriu alguma coisa.
hint-clothes-pointer = O guarda-roupa do quarto já está aberto.
hint-clothes-answer = Pega a roupa no guarda-roupa.

hint-safe-nudge = O queijo está no cofre do banheiro, e { $giver } anota tudo. Viu algum diário por aí?
hint-safe-pointer = O diário está no quintal, junto de um vaso. Lê, e deixa o resto comigo.
hint-safe-nudge_again = A senha do cofre está na geladeira de verdade. Não é nesta casa. Não é nem neste jogo.
hint-safe-pointer_again = Procura o bilhete da geladeira fora desta janela, no seu mundo. Aperta as quatro formas dele no cofre do banheiro.
hint-safe-answer = Clica no cofre do banheiro e aperta: { $safe }.

hint-cheese-nudge = O cofre abriu. Dá pra saber daqui, e eu nem tenho nariz direito.
hint-cheese-pointer = Você esqueceu uma oferenda no banheiro.
hint-cheese-answer = Pega o queijo no cofre.

hint-office-nudge = Já são as cinco! Estou estufando de orgulho. No meu caso, é literal.
hint-office-pointer = Uma porta da sala tem cinco trancas, e você tem cinco respostas.
hint-office-answer = Vai até a sala e clica na porta do escritório.

hint-point_phone-nudge = Cada ponta do pentagrama do escritório quer uma oferenda. Começa pela que toca.
hint-point_phone-pointer = Qual símbolo tem cara de sinal bom?
hint-point_phone-answer = Usa o celular no símbolo das ondas.

hint-point_wine-nudge = O vinho quer voltar às raízes.
hint-point_wine-pointer = Um dos símbolos mostra o que o vinho era antes de pisarem nele.
hint-point_wine-answer = Usa o vinho no símbolo das uvas.

hint-point_clothes-nudge = Onde é que se guarda roupa? Não, na cadeira não.
hint-point_clothes-pointer = Um dos símbolos tem um gancho e dois ombros. Não gosto de gancho, mas é esse.
hint-point_clothes-answer = Usa a roupa no símbolo do cabide.

hint-point_chocolates-nudge = Você vai ter que largar os chocolates. Eu sei. Eu sei.
hint-point_chocolates-pointer = Todo chocolate já foi fruta um dia.
hint-point_chocolates-answer = Usa os chocolates no símbolo do cacau.

hint-point_cheese-nudge = Larga esse queijo, por favor. Meu olho não fecha.
hint-point_cheese-pointer = Um dos símbolos tem bigode e um ponto fraco famoso.
hint-point_cheese-answer = Usa o queijo no símbolo do rato.

hint-duel_1-nudge = Ter razão não vale ponto. Só vale a última palavra.
hint-duel_1-pointer = Ela terminou em "sequência". O que é preciso ter pra aguentar essa ave?
hint-duel_1-answer = Escolhe a frase que termina em "paciência".

hint-duel_2-nudge = Ela sentiu! Rima de novo com a última palavra.
hint-duel_2-pointer = Ela terminou em "estudo". Como a gente deixa um aplicativo barulhento?
hint-duel_2-answer = Escolhe a frase que termina em "Mudo".

hint-duel_3-nudge = Só mais uma! Duas frases começam igual, então repara no final.
hint-duel_3-pointer = Ela terminou em "lembrado". Como fica um aplicativo que você tirou de vez?
hint-duel_3-answer = Escolhe a frase que termina em "Desinstalado".
