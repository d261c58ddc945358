package main

import (
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/shop"
	"github.com/inkwick/inkwick/scroll"
)

type clues struct{}

func (g *game) witness(item.Event)                                {}
func (g *game) noteFind(item.Item)                                {}
func (g *game) notePrice(item.Item)                               {}
func (g *game) noteOffer(item.Item, shop.Offer)                   {}
func (g *game) noteReading(s *scroll.Scroll) (item.Result, error) { return s.Read(g.scene) }
func (g *game) discoveries()                                      {}
