.PHONY: screenshots

screenshots:
	@scripts/install-packages build pictures
	@$(MAKE) $(JOBS) all
	scripts/screenshots $(PROGRAM) docs/screenshot.png en
	scripts/screenshots $(PROGRAM) docs/screenshot.zh.png zh_CN
